SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.accounts (
    id text NOT NULL,
    project_id text NOT NULL,
    toolkit text NOT NULL,
    user_id text NOT NULL,
    auth_config_id text NOT NULL,
    scheme text NOT NULL,
    status text NOT NULL,
    status_reason text,
    disabled integer NOT NULL,
    secret text NOT NULL,
    scopes text,
    token_expires_at bigint,
    revision integer NOT NULL,
    allowed_tools text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);

CREATE TABLE public.api_keys (
    id text NOT NULL,
    project_id text NOT NULL,
    name text,
    hash text NOT NULL,
    hint text NOT NULL,
    rights text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    revoked_at bigint
);

CREATE TABLE public.auth_configs (
    id text NOT NULL,
    project_id text NOT NULL,
    toolkit text NOT NULL,
    name text NOT NULL,
    scheme text NOT NULL,
    secret text,
    scopes text,
    allowed_tools text,
    disabled integer NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);

CREATE TABLE public.call_counts (
    project_id text NOT NULL,
    hour bigint NOT NULL,
    outcome text NOT NULL,
    calls bigint NOT NULL
);

CREATE TABLE public.connect_links (
    id text NOT NULL,
    account_id text NOT NULL,
    return_url text,
    shows_page integer NOT NULL,
    used integer NOT NULL,
    expires_at bigint NOT NULL
);

CREATE TABLE public.console_state (
    name text NOT NULL,
    value text NOT NULL
);

CREATE TABLE public.data_keys (
    id integer NOT NULL,
    wrapped text NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE public.idempotency (
    id text NOT NULL,
    request_hash text NOT NULL,
    log_id text NOT NULL,
    alive_until bigint NOT NULL,
    expires_at bigint NOT NULL,
    answer text
);

CREATE TABLE public.journal (
    seq bigint NOT NULL,
    "time" bigint NOT NULL,
    type text NOT NULL,
    project_id text,
    account_id text,
    tool text,
    outcome text,
    log_id text,
    line text NOT NULL
);

CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);

CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);

CREATE TABLE public.leases (
    name text NOT NULL,
    holder text NOT NULL,
    expires_at bigint NOT NULL
);

CREATE TABLE public.operator_sessions (
    id text NOT NULL,
    operator_id text NOT NULL,
    user_agent text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL
);

CREATE TABLE public.operators (
    id text NOT NULL,
    name text NOT NULL,
    password_hash text NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE public.projects (
    id text NOT NULL,
    name text NOT NULL,
    settings text NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE public.sign_in_tries (
    id text NOT NULL,
    tries integer NOT NULL,
    next_at bigint NOT NULL
);

INSERT INTO public.accounts (id, project_id, toolkit, user_id, auth_config_id, scheme, status, status_reason, disabled, secret, scopes, token_expires_at, revision, allowed_tools, created_at, updated_at) VALUES ('ca_0hpnl6vncd45e8d2e35b0a1', 'pr_0hpnl6vjjsg0ca188994886', 'acme', 'ann', 'ac_0hpnl6vlzr47d084ae4bce3', 'token', 'ACTIVE', NULL, 0, '1.QZeXSpKzI3NGlr5jfDyeRATdqZ2f9CjOYxnK6L78mIRp6rae-VBmcWB0wumTBA763GgsEmQUyJSb', NULL, NULL, 1, NULL, 1798895515207, 1798895515207);
INSERT INTO public.accounts (id, project_id, toolkit, user_id, auth_config_id, scheme, status, status_reason, disabled, secret, scopes, token_expires_at, revision, allowed_tools, created_at, updated_at) VALUES ('ca_0hpnl6wo92gc47bd8c6420d', 'pr_0hpnl6vjjsg0ca188994886', 'shop', 'ann', 'ac_0hpnl6wip8076dd0573f4a4', 'oauth', 'ACTIVE', NULL, 0, '1.vRYNTFFAhzp6sVzTVupzBLBC6c4itgcxT6-ydMOj10thDyBvdy6eOpnIxgqxOcQG8rbO5Sk66EimqpOWccj6_B5a8kg4bIL2vxp7jWNOSvE_MS-7o5NOd_gdbTiz8Na1LBuA1W4vSrRHv-ad6WWnNgTVL5sCqfPH_S3WcGioKXn_13yBxnttU_ojCzGypa2uNA_x10_2QHofArUR6HfnnG2QuwvbisiGk2cJs8IFQy33QiQFZJCpFAHCfKNHDN0goHAxQwtRuu-s5hai4xbJyED1_DX8k-4_fwp1M1cWGIp0', '["write"]', 1798899117338, 2, NULL, 1798895516929, 1798895517387);
INSERT INTO public.accounts (id, project_id, toolkit, user_id, auth_config_id, scheme, status, status_reason, disabled, secret, scopes, token_expires_at, revision, allowed_tools, created_at, updated_at) VALUES ('ca_0hpnl6x07mgd5b94d29bb10', 'pr_0hpnl6vjjsg0ca188994886', 'shop', 'bob', 'ac_0hpnl6wip8076dd0573f4a4', 'oauth', 'INITIATED', NULL, 0, '1.LyErhCGR3L2V4tcGHmbzmBOIk4zOTKfDwNzAk17E', NULL, NULL, 1, NULL, 1798895517487, 1798895517487);

INSERT INTO public.api_keys (id, project_id, name, hash, hint, rights, created_at, expires_at, revoked_at) VALUES ('key_0hpnl6vkn54745e4a36b64f', 'pr_0hpnl6vjjsg0ca188994886', NULL, 'ZS8vM1Isaz47Um39BBV82va5E-LcIEwSr-VZYGTU_r0', 'tpk_QBqHAO', '{"manage":true}', 1798895515082, NULL, NULL);
INSERT INTO public.api_keys (id, project_id, name, hash, hint, rights, created_at, expires_at, revoked_at) VALUES ('key_0hpnl6vu0c0069d399df3d3', 'pr_0hpnl6vjjsg0ca188994886', NULL, 'Hst6x5tvOzsgLAeHEBd2i2t9FwS1vdUiJiMiRP032PQ', 'tpk_jmsKJq', '{"manage":false,"readOnly":true}', 1798895515518, NULL, 1798895515571);

INSERT INTO public.auth_configs (id, project_id, toolkit, name, scheme, secret, scopes, allowed_tools, disabled, created_at, updated_at) VALUES ('ac_0hpnl6vlzr47d084ae4bce3', 'pr_0hpnl6vjjsg0ca188994886', 'acme', 'acme-token', 'token', NULL, NULL, NULL, 0, 1798895515144, 1798895515144);
INSERT INTO public.auth_configs (id, project_id, toolkit, name, scheme, secret, scopes, allowed_tools, disabled, created_at, updated_at) VALUES ('ac_0hpnl6wip8076dd0573f4a4', 'pr_0hpnl6vjjsg0ca188994886', 'shop', 'shop', 'oauth', '1.K6H2UOotyf-Y0SpuzLjkVCMSGlR3m6RPGdf6PGa8z_TkUlbUEg--eSIDj5VdMhJ6FW6oVLR6oSj6KRMw_QObAQWaIPtOXPxwgjwoLuor6UfimJAjXdOuCQ', NULL, NULL, 0, 1798895516670, 1798895516670);
INSERT INTO public.auth_configs (id, project_id, toolkit, name, scheme, secret, scopes, allowed_tools, disabled, created_at, updated_at) VALUES ('ac_0hpnl6wlnpca3bcce2d0624', 'pr_0hpnl6vjjsg0ca188994886', 'shop', 'sample', 'oauth', '1.1n2t8OG033uW3BbugaS-5Ef7dkOgaZJv_hPNyvsggt5gEr_yF10Nsn0fOy7oQyMPoVBuzIAuELI9m-52VpmSTgh6hJQhIyRidOBh-7N9fvo78g', NULL, NULL, 0, 1798895516808, 1798895516808);

INSERT INTO public.connect_links (id, account_id, return_url, shows_page, used, expires_at) VALUES ('YmHJAIHND2g51Ez-L_BRcHIenbPYk6qXtv-qdO-5-SE', 'ca_0hpnl6x07mgd5b94d29bb10', 'https://app.example/connected', 0, 0, 1798897317488);

INSERT INTO public.data_keys (id, wrapped, created_at) VALUES (1, 'T18iKZvGNG_x6ppg3mD4TLtZoYPnqqLfcuxZrqtXvSbAjZt8Cc4dihx06vCe4UETLtxxuV_IPqiOTNCq', 1798895513920);

INSERT INTO public.idempotency (id, request_hash, log_id, alive_until, expires_at, answer) VALUES ('4Xq_PP2-phIkc5NAgIkn_gI4mP1oA7f9FfwRNWRe_G4', 'NbEDmWPcoKJlTCFTh2WHiOBQbonk3mvHrQSkhxa3TkE', 'log_0hpnl6x3d1s4cc43970e040', 1798895522675, 1798981917670, '1.ij3_zIu3lqBB3GQH7dGFM-FLnEvi3a8Rqb_QRMhU5EXx9M3ZX-rAR4YyeqhWTZtYz-YtsKklBKL22gDSBpMDmRlD8NdgOIQcmiY-fwJc7u5NMiVlO53kfN2Wo5DiTmJ9U5HkNA37-seow3Mz6nJIS0tByOEJVdq0apgI5wNAfMrmnAFwEaN1H7QsXlCLLIdky5a210AOMtE-GmefaAefB4iu8hZ98YQCo0IdsxclnIHtTTW-_TZEE6a8iHRFeTD40XMQpU_d-wV07pSeB2c_VMDcuexeW9-CLu7Qtyk8QwFcEknhmWr3QWIVlt9F5vCNy4v-EUSWMLVNwuziCaIJcsyjt2TbdXl6R3BNI1bcvizCuIGHdj6teSBsHCr0ConSSJ5mrhgaVavpbZybbSm2Kt6EZPBIICy9E5eHkJpo2IpNCNwA9Hhq1mTJQpFD3gZJ_-6iRkWlS35Rhn5A62cnjDkFRYbB8wr5f1kpqlxBF1es4Z1Wz7Jnigcg');
INSERT INTO public.idempotency (id, request_hash, log_id, alive_until, expires_at, answer) VALUES ('01a2d5c0-7e00YAwsIePf-zdj3r3P1mk_5cZ29DRJVF3MYGuuomI5gbc', 'NbEDmWPcoKJlTCFTh2WHiOBQbonk3mvHrQSkhxa3TkE', 'log_0hpnl6x6pf4db78461453dd', 1798895522803, 1798981917795, '1.03SRExFOkcXEmaWRppiLfAVf2ULENmK-QB2M29v6_mhddj7oxTZDDjb8elWoq_mSSFjJ0a2H-DsU_pRsxj0bTkLa3yRYZEjCTFjd1FyUX6wvmINsIao5BzAfXp57zGS07dNkxTYHQrDrDZ1kmEkMzQK6XErEjNT9BHYg7JHYUKn5n2NkJPA8JI7nTzGRA4vQj68cwC39T06I3rk4wQxWkmHdEZow39NFGMokHXAkDp7SCWOHgcBbRMuMTvB_yjqUu2pBoxwHemFPJ8UViB68w9PeOUKjMzObRBZGAOIHppOPWS_aqzKo-GcU7Fx8ceH3ph1Sq_GLBvMQ1AURVBPu01C9VLovhJ8u2N16FGyvdFDHbuOgMWeSNsCtJpHJO7sZhy8bZ5TgW3LO8HvWge0xUnABeXoMKv71icqdKFwON5mhXpnjxBBKMMhJ3Ivft2a9zSps7zjZ0XRYR4n-lu4uZRwSEz5bzY-4DkqAXsX4xBfMijUTT7XrSFR3SFvlZNl3-YM7mplc35Slga4g');

INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (1, 1798895513932, 'start', NULL, NULL, NULL, NULL, NULL, '{"seq":1,"time":"2027-01-02T13:11:53.932Z","prev":"0000000000000000000000000000000000000000000000000000000000000000","event":{"type":"start","format":1,"publicKey":"14f811ada455a4c2b7cb1c29134de7093bae40ab6a883338eb2e369a7fa6fd8f"},"hash":"4460682f619fc7f1e8a43da24afd223ef397767d394fd90ee644cc49e1ce4cff","signature":"3iHQ8gS0hckgSqq9dhGLUt2YXvimtgJfTkWUSMVNLcn_WHygkhPr5LuoTN3TPDRR8xhEcgP5o4UktZTtqg-OBg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (6, 1798895515457, 'journal.pruned', NULL, NULL, NULL, NULL, NULL, '{"seq":6,"time":"2027-01-02T13:11:55.457Z","prev":"6a66fcbc8233ea71c9e6170868a3cc5c46452d6d77bbd5f061b6f86bc1643128","event":{"type":"journal.pruned","projectId":null,"actor":"test","subject":"journal","through":5},"hash":"c5fde4cc594dccf18d1a8a89e784e292d5f81522dd50887567adcfd0fadf6854","signature":"2WHXoPDk-K47bV1xV2z97eo3T4MxLKzZqxkiZ6HgjjWItwb5O7oFqLy1_0C5bcNIH4kl7o9lHTPVxjY2ImA7BA"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (7, 1798895515542, 'key.created', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":7,"time":"2027-01-02T13:11:55.542Z","prev":"c5fde4cc594dccf18d1a8a89e784e292d5f81522dd50887567adcfd0fadf6854","event":{"type":"key.created","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"test","subject":"key_0hpnl6vu0c0069d399df3d3","details":{"name":null,"rights":{"manage":false,"readOnly":true},"expiresAt":null}},"hash":"0fd5928053e3adb9a2059ee1f30fe7f7bcb496ca6b964175c6531395c0a998cc","signature":"68dGgcgnYfvfmDh4MR9bwQf8kTwbRDrxK2kL3jXSh3RnuL7srs2c2jqogU2_oHcd-obgcIAwtGIv6TFSefjYAA"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (8, 1798895515585, 'key.revoked', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":8,"time":"2027-01-02T13:11:55.585Z","prev":"0fd5928053e3adb9a2059ee1f30fe7f7bcb496ca6b964175c6531395c0a998cc","event":{"type":"key.revoked","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"test","subject":"key_0hpnl6vu0c0069d399df3d3"},"hash":"5271466e13e7eaae2c871e475a2e1b985a725c78e641a8911cafbb3f2388e28e","signature":"uNMQENWunxP1qdo9ZqBynLzI00X1LM1rjVrDGnKJ1EfSXzTNZhY1HrnIucY8_BTMU9ZabPBATsyVCHxA4HmCBg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (9, 1798895516519, 'operator.created', NULL, NULL, NULL, NULL, NULL, '{"seq":9,"time":"2027-01-02T13:11:56.519Z","prev":"5271466e13e7eaae2c871e475a2e1b985a725c78e641a8911cafbb3f2388e28e","event":{"type":"operator.created","projectId":null,"actor":"test","subject":"olga"},"hash":"d64b10f12025305bf7ed22485fa4b41583b2f2df9814d29dd400236a5befca56","signature":"hj5S8NOhUGypSXthZIrkq1EJEHbvszrrM2uw2iLZRCLgswLVMuTjVA-4ljE9bM3-ZSxY2YMOG23fNurhBo3TDw"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (10, 1798895516544, 'project.updated', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":10,"time":"2027-01-02T13:11:56.544Z","prev":"d64b10f12025305bf7ed22485fa4b41583b2f2df9814d29dd400236a5befca56","event":{"type":"project.updated","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"test","subject":"pr_0hpnl6vjjsg0ca188994886","details":{"returnUrls":["https://app.example/connected"]}},"hash":"b711be871c7b2e89fee02d1a96b7a1846e580dabbfb1dd5da777cbcd71d28d40","signature":"MSaUdUGICgyeJNGBVOBYs_GU6k5tEqY74YiGk_0fvm5yWu3-jQW9APOWXxlujl81MJ9IPiB7MmJeqvP0KmRTBQ"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (11, 1798895516694, 'auth_config.created', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":11,"time":"2027-01-02T13:11:56.694Z","prev":"b711be871c7b2e89fee02d1a96b7a1846e580dabbfb1dd5da777cbcd71d28d40","event":{"type":"auth_config.created","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ac_0hpnl6wip8076dd0573f4a4","details":{"name":"shop","toolkit":"shop","scheme":"oauth","credentials":"changed"}},"hash":"b813b5b2d3fc878f6cdd71288ddd27ab3071189aa43a92f0e81cb4a4f2a83060","signature":"g-CZH9pfEFkrj58AJ-Fx6SKghHtAzEuK0PHWTS6_DKFan9H98dEoA6tgb5Lsy-w91X_cAZwAlAr7TmltQF4zDg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (12, 1798895516833, 'auth_config.created', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":12,"time":"2027-01-02T13:11:56.833Z","prev":"b813b5b2d3fc878f6cdd71288ddd27ab3071189aa43a92f0e81cb4a4f2a83060","event":{"type":"auth_config.created","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ac_0hpnl6wlnpca3bcce2d0624","details":{"name":"sample","toolkit":"shop","scheme":"oauth","credentials":"changed"}},"hash":"c4ac0fa78dc2b9e89dedfb519b0db38b7dfbb60adecfa574ca426e1a462899ec","signature":"jmMGooKcfeI5ilnm_1umranjpEEW6C-ZA3ZJg_ECLu21GPPS7Qhe3RWXBMwGbihrN5kPlIcNPSUTMXBP31aTCQ"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (13, 1798895516999, 'account.created', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6wo92gc47bd8c6420d', NULL, NULL, NULL, '{"seq":13,"time":"2027-01-02T13:11:56.999Z","prev":"c4ac0fa78dc2b9e89dedfb519b0db38b7dfbb60adecfa574ca426e1a462899ec","event":{"type":"account.created","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ca_0hpnl6wo92gc47bd8c6420d","connectedAccountId":"ca_0hpnl6wo92gc47bd8c6420d","details":{"toolkit":"shop","userId":"ann","scheme":"oauth","authConfigId":"ac_0hpnl6wip8076dd0573f4a4"}},"hash":"a56de7160a21d3599ea6ebd32f2e7b11bdbd3ec53e2947b2733ec492df73c804"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (14, 1798895516999, 'account.link_made', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6wo92gc47bd8c6420d', NULL, NULL, NULL, '{"seq":14,"time":"2027-01-02T13:11:56.999Z","prev":"a56de7160a21d3599ea6ebd32f2e7b11bdbd3ec53e2947b2733ec492df73c804","event":{"type":"account.link_made","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ca_0hpnl6wo92gc47bd8c6420d","connectedAccountId":"ca_0hpnl6wo92gc47bd8c6420d","details":{"expiresAt":1798897316930}},"hash":"0075970f36f5dd138e0a6497b4bab6adb9aacea6cca34a5fda17551453dc5387","signature":"EhjeTxqjF9GyblZ7NDnCjTDdhOUwQYkVTjCMIcQTzN701rC8JqdJTKXWMMcKVda5pHqlEB9CUmDq-2UDK89mCA"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (15, 1798895517403, 'account.connected', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6wo92gc47bd8c6420d', NULL, NULL, NULL, '{"seq":15,"time":"2027-01-02T13:11:57.403Z","prev":"0075970f36f5dd138e0a6497b4bab6adb9aacea6cca34a5fda17551453dc5387","event":{"type":"account.connected","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"link","subject":"ca_0hpnl6wo92gc47bd8c6420d","connectedAccountId":"ca_0hpnl6wo92gc47bd8c6420d","details":{"userId":"ann","scopes":["write"]}},"hash":"cf1c715fca6934f7a644c7cc6ab7cbbf3cea1116458df7817aa7af94090add66","signature":"cb7tiomUYCTEiMbTja1p8A4iZki-hUIFlSscQQZsgwsJCXsq39-0wyQx1L6m5ek-QOZ-TkTZOB5V72F529xxDQ"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (16, 1798895517555, 'account.created', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6x07mgd5b94d29bb10', NULL, NULL, NULL, '{"seq":16,"time":"2027-01-02T13:11:57.555Z","prev":"cf1c715fca6934f7a644c7cc6ab7cbbf3cea1116458df7817aa7af94090add66","event":{"type":"account.created","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ca_0hpnl6x07mgd5b94d29bb10","connectedAccountId":"ca_0hpnl6x07mgd5b94d29bb10","details":{"toolkit":"shop","userId":"bob","scheme":"oauth","authConfigId":"ac_0hpnl6wip8076dd0573f4a4"}},"hash":"22f12010d7007db31e007703ad9843c9985d756e7afa9fac44fe5f95f7d2b035"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (17, 1798895517555, 'account.link_made', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6x07mgd5b94d29bb10', NULL, NULL, NULL, '{"seq":17,"time":"2027-01-02T13:11:57.555Z","prev":"22f12010d7007db31e007703ad9843c9985d756e7afa9fac44fe5f95f7d2b035","event":{"type":"account.link_made","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","subject":"ca_0hpnl6x07mgd5b94d29bb10","connectedAccountId":"ca_0hpnl6x07mgd5b94d29bb10","details":{"expiresAt":1798897317488}},"hash":"8ac73b926438e05705dd59bc8a1ad30bf57aef0a52e40134f250c06a46a27285","signature":"SAppTyYMNxfPys5mK0ylDzPiLj4wzSoRHyocO9ZAmKdXkTiFG6DYT2Hi5M1nwDl3UWj81spw_q6UFwuULj_OAQ"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (18, 1798895517694, 'intent', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6vncd45e8d2e35b0a1', 'ACME_CREATE_TICKET', NULL, 'log_0hpnl6x3d1s4cc43970e040', '{"seq":18,"time":"2027-01-02T13:11:57.694Z","prev":"8ac73b926438e05705dd59bc8a1ad30bf57aef0a52e40134f250c06a46a27285","event":{"type":"intent","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x3d1s4cc43970e040","tool":"ACME_CREATE_TICKET","version":"20270102_00","digest":"sha256-YnSRBrm_mwxZXkBumTAVTvr19OP4sNnu_ELBBbfI8Wc","effect":"write","userId":"ann","connectedAccountId":"ca_0hpnl6vncd45e8d2e35b0a1","argumentsHash":"8c25e8567eb837b66af1c525c5d2f7c65e2777c459fa255bce816690c4399e26"},"hash":"00dab7b179386e4c15be027dc803a4b9b7432cd8748e9b8a4aa622bbd3b80497","signature":"SDqeSHGP3IYskjWvcM_PmllMUXUiR4If_TU_JqRs9tqBWwzTfZR1bQIQvJySnWrbEWR3nhVPE5KW4OWft1oGAA"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (19, 1798895517762, 'call', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6vncd45e8d2e35b0a1', 'ACME_CREATE_TICKET', 'done', 'log_0hpnl6x3d1s4cc43970e040', '{"seq":19,"time":"2027-01-02T13:11:57.762Z","prev":"00dab7b179386e4c15be027dc803a4b9b7432cd8748e9b8a4aa622bbd3b80497","event":{"type":"call","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x3d1s4cc43970e040","tool":"ACME_CREATE_TICKET","toolkit":"acme","version":"20270102_00","digest":"sha256-YnSRBrm_mwxZXkBumTAVTvr19OP4sNnu_ELBBbfI8Wc","effect":"write","userId":"ann","connectedAccountId":"ca_0hpnl6vncd45e8d2e35b0a1","time":"2027-01-02T13:11:57.668Z","durationMs":58,"status":200,"outcome":"done","successful":true,"errorCode":null,"argumentsHash":"8c25e8567eb837b66af1c525c5d2f7c65e2777c459fa255bce816690c4399e26"},"hash":"f527367d3dbbdb6069ae975459173dab8aedd0da7759a070adf0d1aa64861adc","signature":"1cVmTQSe37oFT4q6OEu8cswrT2yj8ob0-VcOiUnpD9P34F0oTC7f-8uoDLXSCaxoNWa-iEaF0fnNvqekbaY6Bg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (20, 1798895517816, 'intent', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6vncd45e8d2e35b0a1', 'ACME_CREATE_TICKET', NULL, 'log_0hpnl6x6pf4db78461453dd', '{"seq":20,"time":"2027-01-02T13:11:57.816Z","prev":"f527367d3dbbdb6069ae975459173dab8aedd0da7759a070adf0d1aa64861adc","event":{"type":"intent","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x6pf4db78461453dd","tool":"ACME_CREATE_TICKET","version":"20270102_00","digest":"sha256-YnSRBrm_mwxZXkBumTAVTvr19OP4sNnu_ELBBbfI8Wc","effect":"write","userId":"ann","connectedAccountId":"ca_0hpnl6vncd45e8d2e35b0a1","argumentsHash":"8c25e8567eb837b66af1c525c5d2f7c65e2777c459fa255bce816690c4399e26"},"hash":"7c6eadf5db6a312c41e20e83cd08585d586bc4152b9ec8b6ec5e15d0e2317fea","signature":"n2s3XzOP0eenstdZA1P1fWBwIaopqs7ruvEJD9y_aOu6L9cBdf1JVg6_8VSaj19IlhKzsf_3f3ZzXJrHO81lCw"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (21, 1798895517851, 'call', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6vncd45e8d2e35b0a1', 'ACME_CREATE_TICKET', 'done', 'log_0hpnl6x6pf4db78461453dd', '{"seq":21,"time":"2027-01-02T13:11:57.851Z","prev":"7c6eadf5db6a312c41e20e83cd08585d586bc4152b9ec8b6ec5e15d0e2317fea","event":{"type":"call","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x6pf4db78461453dd","tool":"ACME_CREATE_TICKET","toolkit":"acme","version":"20270102_00","digest":"sha256-YnSRBrm_mwxZXkBumTAVTvr19OP4sNnu_ELBBbfI8Wc","effect":"write","userId":"ann","connectedAccountId":"ca_0hpnl6vncd45e8d2e35b0a1","time":"2027-01-02T13:11:57.795Z","durationMs":39,"status":200,"outcome":"done","successful":true,"errorCode":null,"argumentsHash":"8c25e8567eb837b66af1c525c5d2f7c65e2777c459fa255bce816690c4399e26"},"hash":"4ece50b8d31a07ff6331234a405137d37d5c6a8ec5107b85329c13db4aae8bc1","signature":"ZY6XMNb_mxtCd2n6yhQrEIHzor8swh-OUugIR30SWxnfgcZ_n8UvupbJy-y-1H-dBCrVJwF4FBaeGpXZ79lUDg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (22, 1798895517898, 'intent', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6wo92gc47bd8c6420d', 'SHOP_LIST', NULL, 'log_0hpnl6x8p6g9780c3baae5f', '{"seq":22,"time":"2027-01-02T13:11:57.898Z","prev":"4ece50b8d31a07ff6331234a405137d37d5c6a8ec5107b85329c13db4aae8bc1","event":{"type":"intent","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x8p6g9780c3baae5f","tool":"SHOP_LIST","version":"20270102_00","digest":"sha256-ZLGOW520djYySnbICogfuCe60ga_jDZrtjofcP5X_eg","effect":"read","userId":"ann","connectedAccountId":"ca_0hpnl6wo92gc47bd8c6420d","argumentsHash":"44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a"},"hash":"55fd97a79e0e85e9221df84dfcb6778fd7f1de3478f83bab8538746fb416729c","signature":"G8m8v7vrhFUKGxOXRQcK6tMowT2_O5Lrvya5SOsvf0lZJV6YWjAAUo2dq15HYdI4ZKPx3y8t2YRXLHUR5L2dBQ"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (23, 1798895517937, 'call', 'pr_0hpnl6vjjsg0ca188994886', 'ca_0hpnl6wo92gc47bd8c6420d', 'SHOP_LIST', 'done', 'log_0hpnl6x8p6g9780c3baae5f', '{"seq":23,"time":"2027-01-02T13:11:57.937Z","prev":"55fd97a79e0e85e9221df84dfcb6778fd7f1de3478f83bab8538746fb416729c","event":{"type":"call","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6x8p6g9780c3baae5f","tool":"SHOP_LIST","toolkit":"shop","version":"20270102_00","digest":"sha256-ZLGOW520djYySnbICogfuCe60ga_jDZrtjofcP5X_eg","effect":"read","userId":"ann","connectedAccountId":"ca_0hpnl6wo92gc47bd8c6420d","time":"2027-01-02T13:11:57.891Z","durationMs":30,"status":200,"outcome":"done","successful":true,"errorCode":null,"argumentsHash":"44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a"},"hash":"ee62b64b55f325d3a2edd05a17c0a8d3d1bae540ee678f7a53ca6d18d55523a3","signature":"J8JZVqGA7F-3KHPaM_NVtBnR50vVgRJPp8rvWunFqAklmhtdHT0_Jp5wyKHfDzV2LQdbs3uk0KJW74s_MZDqAg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (24, 1798895517971, 'call', 'pr_0hpnl6vjjsg0ca188994886', NULL, 'ACME_NONE', 'not_sent', 'log_0hpnl6xae4wb5a59b04d94e', '{"seq":24,"time":"2027-01-02T13:11:57.971Z","prev":"ee62b64b55f325d3a2edd05a17c0a8d3d1bae540ee678f7a53ca6d18d55523a3","event":{"type":"call","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vkn54745e4a36b64f","logId":"log_0hpnl6xae4wb5a59b04d94e","tool":"ACME_NONE","toolkit":null,"version":null,"digest":null,"effect":null,"userId":"ann","connectedAccountId":null,"time":"2027-01-02T13:11:57.963Z","durationMs":0,"status":null,"outcome":"not_sent","successful":false,"errorCode":"unknown_tool","argumentsHash":"44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a"},"hash":"88bb55e23a01dfac00bd3e03f880267b49cff01918d99ffd510cbc091e02a6b4","signature":"z3Dv_kddJjaivFo9G5B89ejGB_fX9s3xnnVHXXM_j2UUbiOPYCQEHM2eJ03SmRCKZ8HSFnfXJQaXtmOVfscMAg"}');
INSERT INTO public.journal (seq, "time", type, project_id, account_id, tool, outcome, log_id, line) VALUES (25, 1798895517997, 'refusal', 'pr_0hpnl6vjjsg0ca188994886', NULL, NULL, NULL, NULL, '{"seq":25,"time":"2027-01-02T13:11:57.997Z","prev":"88bb55e23a01dfac00bd3e03f880267b49cff01918d99ffd510cbc091e02a6b4","event":{"type":"refusal","projectId":"pr_0hpnl6vjjsg0ca188994886","actor":"key_0hpnl6vu0c0069d399df3d3","route":"GET /api/v3.1/tools","status":401,"reason":"bad_key"},"hash":"e785f6fe0ee5d23ca72846a591c4674dc885f2c68818c3b69cd4b08f2a54fe6a","signature":"i_OglQZD19sMPMs16UktZcBtlXcnM-N56g6ffG7z02x3bwa1vlXQaa25eI-u5N2O-wfmV-AalXIGsd68jDQuBw"}');

INSERT INTO public.kysely_migration (name, "timestamp") VALUES ('001_tables', '2027-01-02T13:11:53.540Z');
INSERT INTO public.kysely_migration (name, "timestamp") VALUES ('002_console', '2027-01-02T13:11:53.718Z');
INSERT INTO public.kysely_migration (name, "timestamp") VALUES ('003_connect_links', '2027-01-02T13:11:53.759Z');

INSERT INTO public.kysely_migration_lock (id, is_locked) VALUES ('migration_lock', 0);

INSERT INTO public.operators (id, name, password_hash, created_at) VALUES ('op_0hpnl6vvjw0b192025c0fb7', 'olga', 'scrypt$32768,8,3$-C7T042tBCNbnAe_5-3IVw$30NhzVL-FQF82OYBTjBTdbIbqqMu_cMvC82cZBjy5Mg', 1798895516499);

INSERT INTO public.projects (id, name, settings, created_at) VALUES ('pr_0hpnl6vjjsg0ca188994886', 'one', '{"returnUrls":["https://app.example/connected"]}', 1798895515030);

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.auth_configs
    ADD CONSTRAINT auth_configs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.call_counts
    ADD CONSTRAINT call_counts_key PRIMARY KEY (hour, project_id, outcome);

ALTER TABLE ONLY public.connect_links
    ADD CONSTRAINT connect_links_account_id_key UNIQUE (account_id);

ALTER TABLE ONLY public.connect_links
    ADD CONSTRAINT connect_links_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.console_state
    ADD CONSTRAINT console_state_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.operator_sessions
    ADD CONSTRAINT operator_sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_name_key UNIQUE (name);

ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_name_key UNIQUE (name);

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.sign_in_tries
    ADD CONSTRAINT sign_in_tries_pkey PRIMARY KEY (id);

CREATE INDEX accounts_by_auth_config_id_id ON public.accounts USING btree (auth_config_id, id);

CREATE INDEX accounts_by_project_id_disabled_id ON public.accounts USING btree (project_id, disabled, id);

CREATE INDEX accounts_by_project_id_id ON public.accounts USING btree (project_id, id);

CREATE INDEX accounts_by_project_id_status_id ON public.accounts USING btree (project_id, status, id);

CREATE INDEX accounts_by_project_id_user_id_id ON public.accounts USING btree (project_id, user_id, id);

CREATE INDEX accounts_by_project_id_user_id_toolkit ON public.accounts USING btree (project_id, user_id, toolkit);

CREATE INDEX api_keys_by_project_id ON public.api_keys USING btree (project_id);

CREATE INDEX api_keys_by_project_id_id ON public.api_keys USING btree (project_id, id);

CREATE INDEX auth_configs_by_project_id_toolkit ON public.auth_configs USING btree (project_id, toolkit);

CREATE INDEX connect_links_by_expires_at ON public.connect_links USING btree (expires_at);

CREATE INDEX idempotency_by_expires_at ON public.idempotency USING btree (expires_at);

CREATE INDEX journal_by_account_id_seq ON public.journal USING btree (account_id, seq) WHERE (account_id IS NOT NULL);

CREATE INDEX journal_by_log_id_seq ON public.journal USING btree (log_id, seq) WHERE (log_id IS NOT NULL);

CREATE INDEX journal_by_outcome_seq ON public.journal USING btree (outcome, seq) WHERE (outcome IS NOT NULL);

CREATE INDEX journal_by_project_id_seq ON public.journal USING btree (project_id, seq) WHERE (project_id IS NOT NULL);

CREATE INDEX journal_by_time ON public.journal USING btree ("time");

CREATE INDEX journal_by_tool_seq ON public.journal USING btree (tool, seq) WHERE (tool IS NOT NULL);

CREATE INDEX sign_in_tries_by_next_at ON public.sign_in_tries USING btree (next_at);

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_auth_config_id_fkey FOREIGN KEY (auth_config_id) REFERENCES public.auth_configs(id);

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id);

ALTER TABLE ONLY public.auth_configs
    ADD CONSTRAINT auth_configs_project_id_fkey FOREIGN KEY (project_id) REFERENCES public.projects(id);

ALTER TABLE ONLY public.connect_links
    ADD CONSTRAINT connect_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.operator_sessions
    ADD CONSTRAINT operator_sessions_operator_id_fkey FOREIGN KEY (operator_id) REFERENCES public.operators(id);
