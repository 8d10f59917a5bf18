export { type OAuthClient, type OAuthClientOptions, oauthClient, type Pending, type SignedIn } from "./client.ts";
export { type OAuthAccount, type OAuthCredentialsOptions, oauthCredentials, type TokenStore } from "./credentials.ts";
export { serviceAccount } from "./jwt.ts";
export type { AccountHost, OAuthApp, Tokens } from "./types.ts";
