import { readDescription } from "../support/outside.ts";

export const descriptions = [{ text: readDescription("jira/swagger-v3.v3.json.gz") }];

export const differences = [
  {
    reason: "The operation's own text says that null unassigns.",
    findings: ["JIRA_ASSIGN_ISSUE body.accountId (type)"],
  },
  {
    reason: "The parameter's own text asks for commas.",
    findings: ["JIRA_GET_ISSUE_FIELDS query.fields (style)"],
  },
  {
    reason: "The list of sites belongs to Atlassian's OAuth service, which the description does not cover.",
    findings: ["JIRA_LIST_SITES (unknown-operation)"],
  },
];

export const samples = { started: "2026-03-02T09:00:00.000+0000" };

export const refusals = [
  {
    reason: "The list of sites belongs to Atlassian's OAuth service, which the description does not cover.",
    findings: ["JIRA_LIST_SITES (no-route)"],
  },
  {
    reason: "The description has the server's own list of parts, where its text asks for a form field named file.",
    findings: ["JIRA_ADD_ATTACHMENT body (type)"],
  },
];
