const TEXT_TYPE =
  /^text\/|^[^;]*[/+.-](xml|yaml|(nd)?json(l|-seq)?|javascript|graphql|sql|csv|jwt|urlencoded)\s*(;|$)/i;

/** Neither "xml" inside a name nor a charset makes text: `vnd.openxmlformats-…` is a zip, and servers label PDFs UTF-8. */
export const isTextType = (contentType: string): boolean => TEXT_TYPE.test(contentType);

export const isJsonType = (contentType = ""): boolean => /^[^;]*[/+]json\s*(;|$)/i.test(contentType);
