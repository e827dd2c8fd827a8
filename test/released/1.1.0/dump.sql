--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: DeliveryStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."DeliveryStatus" AS ENUM (
    'PENDING',
    'DELIVERED',
    'FAILED'
);


--
-- Name: DisputeStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."DisputeStatus" AS ENUM (
    'OPEN',
    'RULED'
);


--
-- Name: KeyRole; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."KeyRole" AS ENUM (
    'ADMIN',
    'ORGANISER',
    'REFEREE',
    'AUDITOR',
    'PUBLISHABLE'
);


--
-- Name: MatchStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."MatchStatus" AS ENUM (
    'LOBBY',
    'PLAYING',
    'FINISHED',
    'VOID'
);


--
-- Name: TournamentStatus; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."TournamentStatus" AS ENUM (
    'REGISTERING',
    'PLAYING',
    'FINISHED'
);


--
-- Name: Visibility; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public."Visibility" AS ENUM (
    'PRIVATE',
    'PUBLIC'
);


--
-- Name: refuse_to_rewrite_log(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_to_rewrite_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'the roll log is append-only: % of an entry is refused', TG_OP;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: ApiKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ApiKey" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    role public."KeyRole" NOT NULL,
    name text NOT NULL,
    "publishableKey" text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "revokedAt" timestamp(3) with time zone
);


--
-- Name: App; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."App" (
    id uuid NOT NULL,
    name text NOT NULL,
    origins text[] DEFAULT ARRAY[]::text[],
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "pauseOnDispute" boolean DEFAULT false NOT NULL,
    oidc jsonb
);


--
-- Name: BanKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."BanKey" (
    "appId" uuid NOT NULL,
    "sealedSecret" text NOT NULL,
    "masterKeyId" text NOT NULL
);


--
-- Name: CountedSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."CountedSeat" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    game text NOT NULL,
    place integer,
    score integer NOT NULL,
    "muBefore" double precision NOT NULL,
    "sigmaBefore" double precision NOT NULL,
    "muAfter" double precision NOT NULL,
    "sigmaAfter" double precision NOT NULL
);


--
-- Name: Credential; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Credential" (
    hash text NOT NULL,
    "keyId" uuid,
    "playerId" uuid
);


--
-- Name: DeadlineWatch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."DeadlineWatch" (
    "matchId" uuid NOT NULL,
    "checkAt" timestamp(3) with time zone NOT NULL,
    "warnedOf" text
);


--
-- Name: Dispute; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Dispute" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    "matchId" uuid NOT NULL,
    game text NOT NULL,
    seq integer,
    roll integer,
    "playerId" uuid,
    reason text NOT NULL,
    receipt text,
    evidence text NOT NULL,
    status public."DisputeStatus" DEFAULT 'OPEN'::public."DisputeStatus" NOT NULL,
    ruling text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "laterOutcome" text
);


--
-- Name: Entrant; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Entrant" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    serial bigint NOT NULL,
    name text NOT NULL,
    "formerNames" text[],
    "formerIds" uuid[],
    "playerId" uuid,
    "isGuest" boolean NOT NULL,
    seeding integer,
    withdrawn boolean NOT NULL,
    "rollOff" integer,
    adjustments jsonb DEFAULT '[]'::jsonb NOT NULL,
    admission text DEFAULT 'ENTERED'::text NOT NULL,
    "checkedIn" boolean DEFAULT false NOT NULL,
    "groupId" uuid
);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."Entrant_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: Entrant_serial_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."Entrant_serial_seq" OWNED BY public."Entrant".serial;


--
-- Name: Entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Entry" (
    "matchId" uuid NOT NULL,
    seq integer NOT NULL,
    text text NOT NULL
);


--
-- Name: ErasedBan; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ErasedBan" (
    hash text NOT NULL,
    "appId" uuid NOT NULL,
    "playerId" uuid NOT NULL
);


--
-- Name: FairnessShare; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."FairnessShare" (
    "matchId" uuid NOT NULL,
    seq integer NOT NULL,
    "isPlaying" boolean NOT NULL,
    counts integer[]
);


--
-- Name: FairnessTotal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."FairnessTotal" (
    id integer NOT NULL,
    counts bigint[]
);


--
-- Name: HistoryNote; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."HistoryNote" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    about uuid[],
    text text NOT NULL
);


--
-- Name: IdempotencyKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."IdempotencyKey" (
    "callerId" uuid NOT NULL,
    key text NOT NULL,
    "inputHash" text NOT NULL,
    "matchId" uuid,
    "firstSeq" integer,
    "lastSeq" integer,
    answer text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: Match; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Match" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    game text NOT NULL,
    visibility public."Visibility" NOT NULL,
    "hostId" uuid,
    "seatCount" integer NOT NULL,
    preset text,
    advice boolean NOT NULL,
    "inviteCode" text,
    salt text,
    "masterKeyId" text,
    "startsAt" timestamp(3) with time zone,
    "lobbyKey" text,
    "rematchId" uuid,
    "createdAt" timestamp(3) with time zone NOT NULL,
    status public."MatchStatus" NOT NULL,
    seq integer NOT NULL,
    "headHash" text NOT NULL,
    "dueAt" timestamp(3) with time zone,
    snapshot text NOT NULL,
    "clockRevision" integer DEFAULT 0 NOT NULL,
    "extendedTo" timestamp(3) with time zone,
    "pausedAt" timestamp(3) with time zone,
    "pausedFor" text[] DEFAULT ARRAY[]::text[],
    "queueId" uuid,
    "spectatorCode" text,
    "hostLeft" boolean DEFAULT false NOT NULL,
    "lobbySeconds" integer,
    metadata jsonb,
    "removedIds" text[] DEFAULT ARRAY[]::text[],
    "witnessIds" uuid[] DEFAULT ARRAY[]::uuid[]
)
WITH (fillfactor='70');


--
-- Name: MatchPlayer; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."MatchPlayer" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    status public."MatchStatus" NOT NULL
);


--
-- Name: OutboxEvent; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."OutboxEvent" (
    id bigint NOT NULL,
    topic text NOT NULL,
    "appId" uuid NOT NULL,
    "subjectId" uuid NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "dueAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "handledBy" text[] DEFAULT ARRAY[]::text[]
);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."OutboxEvent_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."OutboxEvent_id_seq" OWNED BY public."OutboxEvent".id;


--
-- Name: Player; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Player" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    "externalId" text,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "erasedAt" timestamp(3) with time zone,
    "bannedAt" timestamp(3) with time zone,
    "isGuest" boolean DEFAULT true NOT NULL,
    issuer text,
    "leavingAt" timestamp(3) with time zone,
    metadata jsonb,
    subject text
);


--
-- Name: PlayerRecord; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PlayerRecord" (
    "playerId" uuid NOT NULL,
    game text NOT NULL,
    "appId" uuid NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    "bestScore" integer,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating double precision NOT NULL,
    faces integer[]
);


--
-- Name: PresenceNode; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PresenceNode" (
    id uuid NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: PresenceShard; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."PresenceShard" (
    "nodeId" uuid NOT NULL,
    suffix text NOT NULL,
    revision integer NOT NULL,
    players uuid[]
);


--
-- Name: Queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Queue" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    preset text,
    options jsonb NOT NULL,
    "seatCount" integer NOT NULL,
    "moveSeconds" integer NOT NULL,
    rated boolean NOT NULL,
    guests boolean NOT NULL,
    witnesses jsonb,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "closedAt" timestamp(3) with time zone
);


--
-- Name: QueueSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."QueueSeat" (
    "queueId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    "matchId" uuid NOT NULL,
    "isWaiting" boolean NOT NULL,
    rating double precision NOT NULL,
    "joinedAt" timestamp(3) with time zone NOT NULL,
    "seenAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: ResultVersion; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."ResultVersion" (
    "tournamentId" uuid NOT NULL,
    "tableId" uuid NOT NULL,
    version integer NOT NULL,
    seats jsonb,
    source text NOT NULL,
    by uuid,
    at timestamp(3) with time zone NOT NULL
);


--
-- Name: Season; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Season" (
    id uuid NOT NULL,
    "queueId" uuid NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    "startedAt" timestamp(3) with time zone NOT NULL,
    "endedAt" timestamp(3) with time zone
);


--
-- Name: SeasonMatch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonMatch" (
    "matchId" uuid NOT NULL,
    "seasonId" uuid NOT NULL
);


--
-- Name: SeasonRecord; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonRecord" (
    "playerId" uuid NOT NULL,
    "seasonId" uuid NOT NULL,
    "appId" uuid NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    "bestScore" integer,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating double precision NOT NULL,
    faces integer[]
);


--
-- Name: SeasonSeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SeasonSeat" (
    "matchId" uuid NOT NULL,
    "playerId" uuid NOT NULL,
    "seasonId" uuid NOT NULL,
    place integer,
    score integer NOT NULL,
    "muBefore" double precision NOT NULL,
    "sigmaBefore" double precision NOT NULL,
    "muAfter" double precision NOT NULL,
    "sigmaAfter" double precision NOT NULL
);


--
-- Name: SigningKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."SigningKey" (
    kid text NOT NULL,
    x text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: Ticket; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Ticket" (
    hash text NOT NULL,
    "credentialHash" text NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: Tournament; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Tournament" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    preset text,
    options jsonb NOT NULL,
    "diceSource" text NOT NULL,
    visibility public."Visibility" NOT NULL,
    "moveSeconds" integer,
    "joinSeconds" integer,
    rules jsonb NOT NULL,
    "isClosed" boolean NOT NULL,
    status public."TournamentStatus" NOT NULL,
    version integer NOT NULL,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "changedAt" timestamp(3) with time zone NOT NULL,
    "witnessIds" uuid[] DEFAULT ARRAY[]::uuid[],
    automation jsonb DEFAULT '{}'::jsonb NOT NULL,
    "dueAt" timestamp(3) with time zone,
    schedule jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: TournamentChange; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentChange" (
    "tournamentId" uuid NOT NULL,
    version integer NOT NULL,
    summary text[],
    by uuid,
    at timestamp(3) with time zone NOT NULL
);


--
-- Name: TournamentRound; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentRound" (
    "tournamentId" uuid NOT NULL,
    number integer NOT NULL,
    "isFinal" boolean NOT NULL,
    byes uuid[]
);


--
-- Name: TournamentTable; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."TournamentTable" (
    id uuid NOT NULL,
    "tournamentId" uuid NOT NULL,
    round integer NOT NULL,
    serial bigint NOT NULL,
    label text NOT NULL,
    "entrantIds" uuid[],
    "matchId" uuid,
    "matchOutcome" text,
    result jsonb,
    "resultSource" text,
    "forfeitIds" uuid[] DEFAULT ARRAY[]::uuid[],
    "matchSeq" integer,
    version integer DEFAULT 0 NOT NULL,
    cards jsonb DEFAULT '[]'::jsonb NOT NULL,
    "scorekeeperId" uuid
);


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public."TournamentTable_serial_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public."TournamentTable_serial_seq" OWNED BY public."TournamentTable".serial;


--
-- Name: Webhook; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Webhook" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    url text NOT NULL,
    events text[],
    "sealedSecret" text NOT NULL,
    "masterKeyId" text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "disabledAt" timestamp(3) with time zone,
    "oldSecretUntil" timestamp(3) with time zone,
    "sealedOldSecret" text
);


--
-- Name: WebhookDelivery; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WebhookDelivery" (
    id uuid NOT NULL,
    "webhookId" uuid NOT NULL,
    event text NOT NULL,
    body text NOT NULL,
    status public."DeliveryStatus" DEFAULT 'PENDING'::public."DeliveryStatus" NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone,
    "lastAttemptAt" timestamp(3) with time zone,
    "responseStatus" integer,
    error text,
    "queuedAt" timestamp(3) with time zone NOT NULL
);


--
-- Name: Witness; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."Witness" (
    id uuid NOT NULL,
    "appId" uuid NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    key text NOT NULL,
    "sealedToken" text NOT NULL,
    "masterKeyId" text NOT NULL,
    "defaultPosition" integer,
    "createdAt" timestamp(3) with time zone NOT NULL,
    "retiredAt" timestamp(3) with time zone
);


--
-- Name: WitnessClosing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessClosing" (
    "matchId" uuid NOT NULL,
    "witnessId" uuid NOT NULL,
    receipt text,
    attempts integer DEFAULT 0 NOT NULL,
    "dueAt" timestamp(3) with time zone
);


--
-- Name: WitnessHead; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessHead" (
    id uuid NOT NULL,
    "rollLimit" integer NOT NULL,
    "serverKey" text NOT NULL,
    key text NOT NULL,
    salt text NOT NULL,
    commitment text NOT NULL,
    rolls integer DEFAULT 0 NOT NULL,
    ended boolean DEFAULT false NOT NULL,
    dropped boolean DEFAULT false NOT NULL,
    seq integer,
    hash text,
    entry text,
    receipt text,
    "serverReceipt" text
);


--
-- Name: WitnessKey; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessKey" (
    x text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: WitnessToken; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public."WitnessToken" (
    id integer DEFAULT 1 NOT NULL,
    hash text NOT NULL
);


--
-- Name: _prisma_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


--
-- Name: Entrant serial; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant" ALTER COLUMN serial SET DEFAULT nextval('public."Entrant_serial_seq"'::regclass);


--
-- Name: OutboxEvent id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."OutboxEvent" ALTER COLUMN id SET DEFAULT nextval('public."OutboxEvent_id_seq"'::regclass);


--
-- Name: TournamentTable serial; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable" ALTER COLUMN serial SET DEFAULT nextval('public."TournamentTable_serial_seq"'::regclass);


--
-- Data for Name: ApiKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ApiKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '01a2cc12-25fe-729f-b700-2adcf798a794', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 12:27:51.177+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cc12-2613-76f7-af49-44591df67f17', '01a2cc12-25fe-729f-b700-2adcf798a794', 'PUBLISHABLE', 'Publishable key', 'rb_pk_168cd2ee8df26baa343e1dca6746f53dffb58a2321c36c86', '2026-12-31 12:27:51.189+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cc12-2a91-7349-93ad-d497bf16dcd0', '01a2cc12-25fe-729f-b700-2adcf798a794', 'REFEREE', 'Unnamed', NULL, '2026-12-31 12:27:52.338+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cc12-2aa4-74b1-8430-6c96d522604e', '01a2cc12-25fe-729f-b700-2adcf798a794', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 12:27:52.357+00', '2026-12-31 12:27:52.373+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2cc12-25fe-729f-b700-2adcf798a794', 'First app', '{}', '2026-12-31 12:27:51.169+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2cc12-25fe-729f-b700-2adcf798a794', 'mCQjiTnwOvJXhHt81DHgLX8ScGO+OoTGwK3tsUtvlh2UPWl60Vx/4Aygr1Xi1MPZfObtqDZ5JTCjxw3R', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'snake-eyes', 1, 25, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', '01a2cc12-2790-71b1-944a-3f93777513a0', 'snake-eyes', 2, 5, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', '01a2cc12-2790-71b1-944a-3f93777513a0', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'snake-eyes', 2, 7, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', '01a2cc12-2790-71b1-944a-3f93777513a0', 'snake-eyes', 1, 21, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30ad-76e3-91b6-9a1164d47450', 'snake-eyes', 1, 30, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30cd-7343-a1a2-2d0006b446a3', 'snake-eyes', 2, 10, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'snake-eyes', 2, 13, 24.588690807367627, 7.82288719288111, 22.22746139002524, 7.582139379049059);
INSERT INTO public."CountedSeat" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-2790-71b1-944a-3f93777513a0', 'snake-eyes', 1, 23, 25.411309192632373, 7.82288719288111, 27.77253860997476, 7.582139379049059);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('0354a8e7d9ed3bf5c6356884ba6905ba18701d307beb56f42689d84efd2d5db3', '01a2cc12-2604-750f-ade0-a706eeb32dbe', NULL);
INSERT INTO public."Credential" VALUES ('0064811d4bd368bd231446646e4473b5ebbcc9dcf662017a1deb3a8bfcfd9e36', '01a2cc12-2613-76f7-af49-44591df67f17', NULL);
INSERT INTO public."Credential" VALUES ('169d22db6bd8d7400dbc0aab093495b89cbd12a1dbbcd9a5e1cf922244770c93', NULL, '01a2cc12-274d-71f8-a833-4e5e45be027b');
INSERT INTO public."Credential" VALUES ('a349d938f6b6028f4fed9e1c173cbb076ed1f1a07753ab2e27c5da5760f652b4', NULL, '01a2cc12-2790-71b1-944a-3f93777513a0');
INSERT INTO public."Credential" VALUES ('9d4b8519815d76d2a29dc11648826d648331b2954baf9ced784b34ab18d2c879', '01a2cc12-2a91-7349-93ad-d497bf16dcd0', NULL);
INSERT INTO public."Credential" VALUES ('44210c234b0c1b6147817c28e8467db93665787f013d0d8a31c9eda64c841c72', '01a2cc12-2aa4-74b1-8430-6c96d522604e', NULL);
INSERT INTO public."Credential" VALUES ('f233d9d098d26b7c00598420cd67a87f6e39ef5b6eb7f4e9873615e0be2bd471', NULL, '01a2cc12-2f09-7534-99e0-482ea84887c6');
INSERT INTO public."Credential" VALUES ('d30d97b32a10cd9f59496fd00928674c552000e9697fba6f71256593c14676f6', NULL, '01a2cc12-2f1d-7192-8142-3db94f7bc2c4');
INSERT INTO public."Credential" VALUES ('ddb38d324e05390518e0541d2fd6b14b47701230e1b311030d7d83f2c4b88e18', NULL, '01a2cc12-30ad-76e3-91b6-9a1164d47450');
INSERT INTO public."Credential" VALUES ('2a98823aef851e41176e2f1ca96ec4f3108110801f11c9d405cd1ef014604595', NULL, '01a2cc12-30cd-7343-a1a2-2d0006b446a3');
INSERT INTO public."Credential" VALUES ('51f54a93e7f3265ce7982814080223b017b7d848e0ba45189aa8038ce1da12bb', NULL, '01a2cc12-37ee-71f1-87a0-88bf773ec4ac');
INSERT INTO public."Credential" VALUES ('b327c4f68e12f58b4cf8936819978479a686f12f2988177c03a05da542b530f3', NULL, '01a2cc12-3801-700b-b435-eb96578f9348');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', '2027-01-29 12:27:52.156+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '2026-12-31 12:27:55.431+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', '2026-12-31 12:27:55.648+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2cc12-2c38-7526-97b8-78d8017d6249', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 'snake-eyes', 4, 1, '01a2cc12-274d-71f8-a833-4e5e45be027b', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (1-5-3-3-6-6-3-6-4-2-1-1) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[1,5,3,3,6,6,3,6,4,2,1,1],"recomputedDice":[1,5,3,3,6,6,3,6,4,2,1,1],"scoresBefore":[0,0],"scoresAfter":[16,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":2},{"key":null,"signed":0,"unsigned":1}],"chance":{"faces":0.0010187513759758841,"outcome":null},"nearby":[{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":0,"prev":null,"at":"2026-12-31T12:27:52.230Z","type":"created","app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"1271e014bbc1d271c4b9ad8ac518f659b45e6d776e878032a6146ce36f9526b8","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":1,"prev":"772c89833781770b4a45954e7f1c1fe051866053e5ba22c1160d2871034af56b","at":"2026-12-31T12:27:52.242Z","type":"joined","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":2,"prev":"6bb96b0123eca1a041f5b1fef2b923dafb39986c4843f2dbafe881a72aea9a3a","at":"2026-12-31T12:27:52.251Z","type":"joined","player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":3,"prev":"40d0fa2c8a541c4e4fe53755bdcb3af39b2596c07b1c001502f3b11bef8d4176","at":"2026-12-31T12:27:52.251Z","type":"started","seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":4,"prev":"55c2907fbbb29b98a48877da585bdf34229e0bc3dde5d5490274ef55fc430004","at":"2026-12-31T12:27:52.266Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[1,3,6,6],"points":16,"team":0,"type":"landed"}],"scores":[16,0],"roll":{"n":1,"link":"1ccc59c38d571314770ac493582913cb3a36267c72b51845b39c6857bbbf014c","dice":[1,5,3,3,6,6,3,6,4,2,1,1]}},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":5,"prev":"645de9c12222c0acce973ba014de7aa0d009fb34e266ec6ec22d803e4dfdd2c0","at":"2026-12-31T12:27:52.274Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[3,4,6],"points":13,"team":1,"type":"landed"}],"scores":[16,13],"roll":{"n":2,"link":"a746acbc4675374116bdae13af66f7d4fd3afbe2ead5ad01d509c6e1c4b2ab07","dice":[5,3,4,5,6,6,6,3,3,4,1,5]}},{"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","seq":6,"prev":"b140a9cd966ca99f4b60e5769a5103ecf6fa9b155f580813e31ed78aee9ae602","at":"2026-12-31T12:27:52.279Z","end":{"reason":"PLAYED_OUT","places":[1,2],"nextLink":"adbc38afdd8686a6b4508dae630495e4fda50309cb09905f717dac47bb200ae7"},"type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,4,5],"points":15,"team":0,"type":"landed"},{"type":"targetReached"}],"scores":[31,13],"roll":{"n":3,"link":"615a1b6d219cd0df2149896d5fe87a4a1a1458f08406c729e48234f3824b47ea","dice":[6,4,4,4,1,5,1,3,5,5,4,1]}}],"checkedAt":"2026-12-31T12:27:52.707Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2cc12-2604-750f-ade0-a706eeb32dbe","seq":7,"at":"2026-12-31T12:27:52.792Z"}', '2026-12-31 12:27:52.762+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2cc12-2cf3-735b-9175-93a32271f733', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-2843-773b-a54e-5baa850c0dab', 'greedy', 4, 1, '01a2cc12-274d-71f8-a833-4e5e45be027b', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (6-2-4-5-2-5) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[6,2,4,5,2,5],"recomputedDice":[6,2,4,5,2,5],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.0038580246913580245,"outcome":0.9691358024691301},"nearby":[{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":0,"prev":null,"at":"2026-12-31T12:27:51.756Z","type":"created","app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"7f066a4ad74e5013f9740edc77efed8fe62803f80546b3672cafb165c624808c","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":1,"prev":"b5da430339350e00017a57181e029d9e3383fb56ed4008c5c554c21286b5037f","at":"2026-12-31T12:27:51.783Z","type":"joined","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":2,"prev":"28e81100a5800b42cf4296903b282aeb254efa9dcacf214eab35ddac38d22294","at":"2026-12-31T12:27:51.797Z","type":"joined","player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":3,"prev":"6bab00fbf636706071c881b74be3e9b5867ebdd075eb7ab83372b5f86aa37360","at":"2026-12-31T12:27:51.797Z","type":"started","seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":4,"prev":"d0464a047562431f85fa782eec8ec6605b0a36f6fce29e36bd32597c59ae5d05","at":"2026-12-31T12:27:51.809Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"a043ed16eb39f5b9fd3ad21a6835a1d139d8bd218f2b1a24c5952ee88a1b9c0a","dice":[6,2,4,5,2,5]}},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":5,"prev":"0f3752fb818767b2aafd391e2e35d6b696e571da3edd5cce40fb510e770d1d96","at":"2026-12-31T12:27:51.825Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[5,5]},"events":[{"points":100,"turnPoints":100,"type":"kept"}],"scores":[0,0]},{"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","seq":6,"prev":"9be6440c43e32aecac39b76f0ec33db3fb8dc925d5e7a6ba9f95d6e347b6878b","at":"2026-12-31T12:27:51.836Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":2,"link":"92f58307bb55d6ae737d2d7eab7980e46c72edfdc380a8a87a9f9e03f89b17ba","dice":[6,4,1,5]}}],"checkedAt":"2026-12-31T12:27:52.863Z"}', 'OPEN', NULL, '2026-12-31 12:27:52.948+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2cc12-2d46-7600-827c-a1c2831665ef', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2d46-7600-827c-a4e3d460382b', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2d46-7600-827c-a9587fb199cc', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2d47-75cc-a71e-befe0fa00cb3', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2d47-75cc-a71e-c07679949cac', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2d46-7600-827c-9ce912f989da', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2cc12-2ea5-7486-9ded-90bfb76a5dc7", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2f3c-72a9-a8a4-3541e036387d', '01a2cc12-2efb-7602-af00-e66151f46200', 8, 'Zoë', '{}', '{}', '01a2cc12-274d-71f8-a833-4e5e45be027b', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931', '01a2cc12-2efb-7602-af00-e66151f46200', 9, 'O’Brien', '{}', '{}', '01a2cc12-2790-71b1-944a-3f93777513a0', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2f3d-7730-8a8c-0fc0850803c9', '01a2cc12-2efb-7602-af00-e66151f46200', 10, 'Gus', '{}', '{}', '01a2cc12-2f09-7534-99e0-482ea84887c6', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cc12-2f3d-7730-8a8c-12998dfb868d', '01a2cc12-2efb-7602-af00-e66151f46200', 11, 'Hal', '{}', '{}', '01a2cc12-2f1d-7192-8142-3db94f7bc2c4', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:51.756Z","commitment":"7f066a4ad74e5013f9740edc77efed8fe62803f80546b3672cafb165c624808c","diceSource":"SERVER","game":"greedy","match":"01a2cc12-2843-773b-a54e-5baa850c0dab","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 1, '{"at":"2026-12-31T12:27:51.783Z","bot":null,"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"b5da430339350e00017a57181e029d9e3383fb56ed4008c5c554c21286b5037f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 2, '{"at":"2026-12-31T12:27:51.797Z","bot":null,"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"28e81100a5800b42cf4296903b282aeb254efa9dcacf214eab35ddac38d22294","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 3, '{"at":"2026-12-31T12:27:51.797Z","match":"01a2cc12-2843-773b-a54e-5baa850c0dab","prev":"6bab00fbf636706071c881b74be3e9b5867ebdd075eb7ab83372b5f86aa37360","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 4, '{"at":"2026-12-31T12:27:51.809Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","move":"roll","prev":"d0464a047562431f85fa782eec8ec6605b0a36f6fce29e36bd32597c59ae5d05","roll":{"dice":[6,2,4,5,2,5],"link":"a043ed16eb39f5b9fd3ad21a6835a1d139d8bd218f2b1a24c5952ee88a1b9c0a","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 5, '{"at":"2026-12-31T12:27:51.825Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","move":"keep","prev":"0f3752fb818767b2aafd391e2e35d6b696e571da3edd5cce40fb510e770d1d96","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 6, '{"at":"2026-12-31T12:27:51.836Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2843-773b-a54e-5baa850c0dab","move":"roll","prev":"9be6440c43e32aecac39b76f0ec33db3fb8dc925d5e7a6ba9f95d6e347b6878b","roll":{"dice":[6,4,1,5],"link":"92f58307bb55d6ae737d2d7eab7980e46c72edfdc380a8a87a9f9e03f89b17ba","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:51.853Z","commitment":"b5dbc5f08f1134e975e3dd29170aa9437440328266a7e09408817d641fb74d7f","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 1, '{"at":"2026-12-31T12:27:51.863Z","bot":null,"match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"0ea727abafe7b3e37d70b01e88e3509cb03ff3b6ca59b5fb51301c746d718f5b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 2, '{"at":"2026-12-31T12:27:51.871Z","bot":null,"match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"f2af6eae8cf1a7e0148e07813d8479af131ecd2fc401a049d3c072e317a11699","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 3, '{"at":"2026-12-31T12:27:51.871Z","match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","prev":"c5423c839b5877ce97801ef8faa026fca6889db80605679931ffea01597337cb","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 4, '{"at":"2026-12-31T12:27:51.882Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","move":"roll","prev":"d93d0a5bbfe3a7077b77054d606a1844af8777d9e5d6e258a81c41971d5bac60","roll":{"dice":[1,1,3,5,5],"link":"0d1f1e667028b6c8082e555bf1b0b504bbc3f7354fc8045538d36222c6e2a626","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 5, '{"at":"2026-12-31T12:27:51.890Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","move":"roll","prev":"6ad2aa20e5c48e4f1330eef25928a8970cf3bf3e850af71c4a8708575135d6bb","roll":{"dice":[5,6,1,2,3],"link":"3d8339872a6ab973b500c7a8223ffeb2acddd356e65c45cfed60abdb7d894ed5","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 6, '{"at":"2026-12-31T12:27:51.898Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2cc12-28ac-701e-b085-8c1fa718d38d","move":"roll","prev":"5fe4c32a2e0629b98def7d23ef58825e75beb444a90028efb4cd6930f9070460","roll":{"dice":[1,6,3],"link":"92fff75fe54e8bbd83a076b16346a6539a99544206aa361fadb06822e23f05e9","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:51.914Z","commitment":"22f142bbca8ba1cb8439a43b9bd99ffc66f6ee96efb12c8e017ab9f763b14522","diceSource":"SERVER","game":"slam","match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 1, '{"at":"2026-12-31T12:27:51.922Z","bot":null,"match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"b194499c75b74bbf51a776a9598c681fc1a7b5efaaae95579c54b9f27e6deec5","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 2, '{"at":"2026-12-31T12:27:51.929Z","bot":null,"match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"d315be21cfd055bda6a5cdcbc558e272f869b540a4f8ae2fb083a298d2cf47d5","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 3, '{"at":"2026-12-31T12:27:51.929Z","match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","prev":"6bffaf80d39614f4b62fed26c937276910ad61dacecf8da65883a929f5a93eda","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 4, '{"at":"2026-12-31T12:27:51.939Z","by":"PLAYER","events":[{"slamNumber":1,"type":"numberSet"}],"input":{},"match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","move":"roll","prev":"e26d13da2dd615f88e1c1e160b4fc740c908bb3a6da70aab8e504b96eb015c6c","roll":{"dice":[1],"link":"76c04402334a467695773e6cd6520a7b2283bb8b3d0a029b7f334d9825b4c378","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 5, '{"at":"2026-12-31T12:27:51.954Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","move":"roll","prev":"f50f53051f0d2be7b390a9a39c600865c30e25f0fc12d81c7e262b7e9c08c846","roll":{"dice":[6,5,1],"link":"9e37b67d92e942be0d6a03ff748efb8991dceb3cc6df14071d477499bafce908","n":2},"scores":[1,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 6, '{"at":"2026-12-31T12:27:51.961Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","move":"roll","prev":"944e075a65e4037b63245e1c17f3d1f424a74b5ab1c861c5445cffcebb10b66a","roll":{"dice":[5,1,2],"link":"6147b955fe5d0455c3a9fc5ffe6fb9f00019658935d4dc8a6d952380ac796d81","n":3},"scores":[2,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:51.980Z","commitment":"4aa34df1b5a92079559ceb79e5f3f1984f7953840dff081dd5da573337143152","diceSource":"SERVER","game":"snake-eyes","match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 1, '{"at":"2026-12-31T12:27:52.002Z","bot":null,"match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"2bd2db0855fb6d64cc1058398ea81aecc8b65b3878bca28f6c94ff0723b88ff3","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 2, '{"at":"2026-12-31T12:27:52.010Z","bot":null,"match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"a54726e4870989cf82f5b6705ccaa4b5aafee324d156d114b62e1e0cd0cc9e37","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 3, '{"at":"2026-12-31T12:27:52.010Z","match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","prev":"dcafd4bfec61a0d6123ec29d065dcabbb224e73495872ca231e798b2b6cbc954","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 4, '{"at":"2026-12-31T12:27:52.020Z","by":"PLAYER","events":[{"inRing":[6,3,6,2],"points":17,"team":0,"type":"landed"}],"input":{},"match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","move":"roll","prev":"7e33cbc0665bd4b6d887da20ef517795e45d94cee71a3d11817a10f04389954d","roll":{"dice":[6,3,4,6,6,2,3,1,4,6,1,3],"link":"df810a22a655798b1078bd80350013429730cd159cc3b6a8b7c879d62a7235f6","n":1},"scores":[17,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 5, '{"at":"2026-12-31T12:27:52.029Z","by":"PLAYER","events":[{"inRing":[5],"points":5,"team":1,"type":"landed"}],"input":{},"match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","move":"roll","prev":"7542507677a781c4caef31e964a5893da2457fcd782fad17f9c9f9b8331c39a0","roll":{"dice":[5,5,5,6,5,3,5,2,6,6,6,6],"link":"7c46967ca53f24f67622b8171f01bce011da6a7dda811bc31c153648aa4c7e03","n":2},"scores":[17,5],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 6, '{"at":"2026-12-31T12:27:52.036Z","by":"PLAYER","end":{"nextLink":"92cad350f7a52eb39515a282e7c690a3267f79932fc528a77c17450f161d73d6","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,1,2,4],"points":8,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","move":"roll","prev":"8e2ae0f170e6ba5c4169a07e9031789619fa2192883f5f0f9c657ab24435d97f","roll":{"dice":[3,1,1,2,4,5,5,3,2,1,1,4],"link":"be783160ed9be821c4669a39950be74359c8e33ca1e03fdd932b3618aa13c74b","n":3},"scores":[25,5],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.045Z","commitment":"a03d2e409d1fd5147bdc7dd07c466fbfcbfab0b0efbd73ffd02ab8b3b7721ed8","diceSource":"SERVER","game":"snake-eyes","match":"01a2cc12-296c-7018-99d4-38a127354f6c","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 1, '{"at":"2026-12-31T12:27:52.051Z","bot":null,"match":"01a2cc12-296c-7018-99d4-38a127354f6c","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"5c652ddbcfb014caa740e2428147419e8b0684e1d8d123646a01ca58cf8d7f77","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 2, '{"at":"2026-12-31T12:27:52.057Z","bot":null,"match":"01a2cc12-296c-7018-99d4-38a127354f6c","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"1f5b9fab227a4754f1e97a98c0f9b32ed8a43c587c720f31778b67623a538d6a","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 3, '{"at":"2026-12-31T12:27:52.057Z","match":"01a2cc12-296c-7018-99d4-38a127354f6c","prev":"28c16a6198fb28293a2ba93b5e5883d973e4e4b57e8d66c9f2cc78acb39841fc","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 4, '{"at":"2026-12-31T12:27:52.063Z","by":"PLAYER","events":[{"inRing":[2],"points":2,"team":0,"type":"landed"}],"input":{},"match":"01a2cc12-296c-7018-99d4-38a127354f6c","move":"roll","prev":"5a0f1f004fe7b0b6502819aae66f7ca3bea8de51d22c9c2428df8f1e47bd92f0","roll":{"dice":[6,2,3,6,6,1,4,2,4,5,5,4],"link":"3bd620dd33d1319920ba66f9267d27e93d0ad0bc79c73dc11e7b0ad5c2b45936","n":1},"scores":[2,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 5, '{"at":"2026-12-31T12:27:52.069Z","by":"PLAYER","events":[{"inRing":[1,1],"points":2,"team":1,"type":"landed"}],"input":{},"match":"01a2cc12-296c-7018-99d4-38a127354f6c","move":"roll","prev":"dd13a2d203235a9212cf46576690465f86dca76c714c761138c1b3f6677f8a2e","roll":{"dice":[1,2,1,2,6,2,3,6,1,5,6,6],"link":"9c8249fe3d9c2a5e549cc52aa6249cf8873f7e2ac186fc65e8381d13098028f1","n":2},"scores":[2,2],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.082Z","commitment":"6a4de5a3af5f8f26e66ec6e5142c1bc87a5e524aeb4006e50443f7fa3195b520","diceSource":"SERVER","game":"whamee","match":"01a2cc12-2992-7350-8c0e-2138967da3da","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 1, '{"at":"2026-12-31T12:27:52.088Z","bot":null,"match":"01a2cc12-2992-7350-8c0e-2138967da3da","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"909d1641cc9f3eab8e31e08fab0993c28debf9fee9b72df1615db984368e6db7","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 2, '{"at":"2026-12-31T12:27:52.094Z","bot":null,"match":"01a2cc12-2992-7350-8c0e-2138967da3da","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"dc32bb0e02ce000a08c48eaf6cbb3e1e7eb907eff1c8630d847052cc3543a719","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 3, '{"at":"2026-12-31T12:27:52.094Z","match":"01a2cc12-2992-7350-8c0e-2138967da3da","prev":"a876be015c24b32c02bafaeff12311e1e7b9a2263a38b624543fe33a0f568283","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 4, '{"at":"2026-12-31T12:27:52.108Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2992-7350-8c0e-2138967da3da","move":"roll","prev":"adf675ccbd315eeb43697850b10438849193739c252df4591fff376b05aaf483","roll":{"dice":[1,1,2,4,4],"link":"12879da74361960285a88c40b73f6e5e68d98f42ce07cbc4993f31cf461df1da","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 5, '{"at":"2026-12-31T12:27:52.119Z","by":"PLAYER","events":[{"bonus":0,"category":"FOURS","points":8,"type":"banked"}],"input":{"category":"FOURS"},"match":"01a2cc12-2992-7350-8c0e-2138967da3da","move":"bank","prev":"96fdd2051323638c55cf0436aa41ca37bf93ad12f5aaf63afd9bb9ac18662732","scores":[8,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 6, '{"at":"2026-12-31T12:27:52.127Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2992-7350-8c0e-2138967da3da","move":"roll","prev":"6d2ee42e72e789389439581a666cc4060c4e081e2f3a230f5c01df83b7da08f0","roll":{"dice":[4,2,3,1,2],"link":"f96d87d0b5b646455c83ae2cd9cb06b824cac77cb242256113ba6b91724cf7aa","n":2},"scores":[8,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 20, '{"at":"2026-12-31T12:27:53.701Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[1]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"1cb2cce67223fe2b2f80342def461e3ed370d969b78c4a54ec65a1805e1f6666","scores":[600,500],"seat":1,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 21, '{"at":"2026-12-31T12:27:53.706Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"ccf886895fc97290bc8fa43e06cb2a2ad2e0db61b22317ff144d236127c1725d","roll":{"dice":[6,2,5,6,3],"link":"b2eb0839a6030dff937a62effcc1bb3e461b9d246268ceba3a103f038b729ea9","n":8},"scores":[600,500],"seat":1,"seq":21,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 22, '{"at":"2026-12-31T12:27:53.711Z","by":"PLAYER","events":[{"points":50,"turnPoints":150,"type":"kept"}],"input":{"dice":[5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"06f549780fc6231338556d5c721b0e3f728c8fdb0d49e7e47125b88949ddcf51","scores":[600,500],"seat":1,"seq":22,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 23, '{"at":"2026-12-31T12:27:53.717Z","by":"PLAYER","events":[{"lost":150,"type":"zilched"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"5439f411643fac07016e7b1cd6535b8ce6c3584c8af591bd0d1eccc42e2efde4","roll":{"dice":[3,6,4,3],"link":"9a9040c0bb888fc03fd10e1ca9f54dd9a92bc568dcde7b5f4d517f4edd92f846","n":9},"scores":[600,500],"seat":1,"seq":23,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 24, '{"at":"2026-12-31T12:27:53.723Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"85b37ab76b0e0340065373280ba3ef30a4511befe9a95646976ad2fee63266d4","roll":{"dice":[2,5,4,4,6,5],"link":"f490f8771d95193a9960d1b5fa3b3bbe623fdfd4f342c1488a07ada1ee96202e","n":10},"scores":[600,500],"seat":0,"seq":24,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 25, '{"at":"2026-12-31T12:27:53.728Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"fca3a9fa8704c42d1f8db9f1a76b44578064f27b1c4e280f40ac2b8552fce317","scores":[600,500],"seat":0,"seq":25,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 26, '{"at":"2026-12-31T12:27:53.732Z","by":"PLAYER","events":[{"lost":100,"type":"zilched"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"ca711d3941b004968c1ad78de0d4b478c607c877debc8af22bbba876acb43791","roll":{"dice":[2,6,4,2],"link":"d8c52f742cd4d092e6f95edb2ac0833b1e352ffae0b769354b5071f906a66622","n":11},"scores":[600,500],"seat":0,"seq":26,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 27, '{"at":"2026-12-31T12:27:53.737Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"019f095b36bcabc2195ade7d4c468c8125b8cdb6b9a8bfe334652a54adab0870","roll":{"dice":[6,2,3,4,1,5],"link":"2c651f3097bc0147ac34422cbcc452e3751c1e483a91c6b823b13b36129e4242","n":12},"scores":[600,500],"seat":1,"seq":27,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 28, '{"at":"2026-12-31T12:27:53.742Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"616c3f5940323ba06aea6391a6b69e70c7f04e98ab445fee4ce71c82ab6efa0b","scores":[600,500],"seat":1,"seq":28,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 29, '{"at":"2026-12-31T12:27:53.747Z","by":"PLAYER","events":[{"lost":150,"type":"zilched"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"d7d90362b4811a184e53d38ffb16c6f9dc97b6ba1bd6a2aa28572a8fbd95201e","roll":{"dice":[2,3,4,3],"link":"6b45ccb5c43bd7b6bc667c4cce121bf44e69bbd7afdd84bcc6437780fa4c345f","n":13},"scores":[600,500],"seat":1,"seq":29,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 30, '{"at":"2026-12-31T12:27:53.765Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"b6f11d504e92d8aa1c42d80a437ff33822fd64c555e87c7cdaaf7a00d1f381b9","roll":{"dice":[2,6,4,5,3,5],"link":"8fb7f28e648aaabc7452ed81e99c86d4954ba7f4f6cda40b65516394a105b3d3","n":14},"scores":[600,500],"seat":0,"seq":30,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 31, '{"at":"2026-12-31T12:27:53.771Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"72206b57aa5d89c7e6758ac0057ef7489bace84fa5d6acbd9eae32879fad8a9e","scores":[600,500],"seat":0,"seq":31,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 32, '{"at":"2026-12-31T12:27:53.777Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"8936f9554655d10a1dc6f6481ce9e5ed2e2428229f8c0d99342aa330291ca60d","roll":{"dice":[4,6,1,6],"link":"7edeb2dba09497aacfbfb1cb29cb39153baecacd1e5f7806bc416fee1d12d7d9","n":15},"scores":[600,500],"seat":0,"seq":32,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 33, '{"at":"2026-12-31T12:27:53.783Z","by":"PLAYER","events":[{"points":100,"turnPoints":200,"type":"kept"}],"input":{"dice":[1]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"a7b20c939dcf1b60a8db8af4e04ed471cacdd0edfdc130f045e86cabcf4772d1","scores":[600,500],"seat":0,"seq":33,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.137Z","commitment":"2d26511e1b45c0bc38c46d957444e0d58d634155474c81fa0819d52b6b22ca4b","diceSource":"SERVER","game":"greedy","match":"01a2cc12-29c7-7525-917a-e5b2e3e97883","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 1, '{"at":"2026-12-31T12:27:52.143Z","bot":null,"match":"01a2cc12-29c7-7525-917a-e5b2e3e97883","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"3fc1a38f858be75b09b8b6d24bcc480286f904a4e2bc1ac8c243051618a47a17","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 2, '{"at":"2026-12-31T12:27:52.149Z","bot":null,"match":"01a2cc12-29c7-7525-917a-e5b2e3e97883","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"e3bfb9fd02ca01d21cc6d0f615ca10d9b5aa1e6a93552620b1abd3a0f9122501","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 3, '{"at":"2026-12-31T12:27:52.149Z","match":"01a2cc12-29c7-7525-917a-e5b2e3e97883","prev":"a0cb610c4665b1ffc05a70334472179ace9648ec699079b707b6c3b28e330311","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 4, '{"at":"2026-12-31T12:27:52.156Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-29c7-7525-917a-e5b2e3e97883","move":"roll","prev":"ec8a98797b23b73ea4543d3e24a49fd84e4968b363fa93bc371a3998c2d01cf1","roll":{"dice":[4,3,4,2,3,5],"link":"883a1c55bd91e978094370f0a8bacee1b6ee1fc70720940d6033a5ca54956935","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.163Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2cc12-29e3-7068-bad7-b8d41d427131","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 1, '{"at":"2026-12-31T12:27:52.170Z","bot":null,"match":"01a2cc12-29e3-7068-bad7-b8d41d427131","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"8f15bc54c94cb3e160169729991fd809fd661d68781e5fc246a739a31796e48f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 2, '{"at":"2026-12-31T12:27:52.175Z","bot":null,"match":"01a2cc12-29e3-7068-bad7-b8d41d427131","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"23304a07b14810a6e3f1a54e3d0c35a83bce3a7f4e67833f9fd090af33b4be29","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 3, '{"at":"2026-12-31T12:27:52.175Z","match":"01a2cc12-29e3-7068-bad7-b8d41d427131","prev":"4a51131ad03fc6a22c6da53c89fafbd2c61e0bc68b996bb6f481f5d354095900","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 4, '{"at":"2026-12-31T12:27:52.181Z","by":"APP","events":[],"input":{},"match":"01a2cc12-29e3-7068-bad7-b8d41d427131","move":"roll","prev":"c43d9c6a4fe08ffa235c3f00b9c4c044c3cb842e5e062d2a05564f61a710519a","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 5, '{"at":"2026-12-31T12:27:52.189Z","by":"HOST","match":"01a2cc12-29e3-7068-bad7-b8d41d427131","prev":"d93c54045552b1f7d630e5595f923b7c626cbee0bea87d78a2b9becfebc2183a","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', 6, '{"at":"2026-12-31T12:27:52.212Z","by":"APP","events":[],"input":{},"match":"01a2cc12-29e3-7068-bad7-b8d41d427131","move":"roll","prev":"abcce1c17661315240fb5330418b043f95f67e31c82af52a633c7a60f0599984","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.230Z","commitment":"1271e014bbc1d271c4b9ad8ac518f659b45e6d776e878032a6146ce36f9526b8","diceSource":"SERVER","game":"snake-eyes","match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 1, '{"at":"2026-12-31T12:27:52.242Z","bot":null,"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"772c89833781770b4a45954e7f1c1fe051866053e5ba22c1160d2871034af56b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 2, '{"at":"2026-12-31T12:27:52.251Z","bot":null,"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"6bb96b0123eca1a041f5b1fef2b923dafb39986c4843f2dbafe881a72aea9a3a","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 3, '{"at":"2026-12-31T12:27:52.251Z","match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","prev":"40d0fa2c8a541c4e4fe53755bdcb3af39b2596c07b1c001502f3b11bef8d4176","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 4, '{"at":"2026-12-31T12:27:52.266Z","by":"PLAYER","events":[{"inRing":[1,3,6,6],"points":16,"team":0,"type":"landed"}],"input":{},"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","move":"roll","prev":"55c2907fbbb29b98a48877da585bdf34229e0bc3dde5d5490274ef55fc430004","roll":{"dice":[1,5,3,3,6,6,3,6,4,2,1,1],"link":"1ccc59c38d571314770ac493582913cb3a36267c72b51845b39c6857bbbf014c","n":1},"scores":[16,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 5, '{"at":"2026-12-31T12:27:52.274Z","by":"PLAYER","events":[{"inRing":[3,4,6],"points":13,"team":1,"type":"landed"}],"input":{},"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","move":"roll","prev":"645de9c12222c0acce973ba014de7aa0d009fb34e266ec6ec22d803e4dfdd2c0","roll":{"dice":[5,3,4,5,6,6,6,3,3,4,1,5],"link":"a746acbc4675374116bdae13af66f7d4fd3afbe2ead5ad01d509c6e1c4b2ab07","n":2},"scores":[16,13],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 6, '{"at":"2026-12-31T12:27:52.279Z","by":"PLAYER","end":{"nextLink":"adbc38afdd8686a6b4508dae630495e4fda50309cb09905f717dac47bb200ae7","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,4,5],"points":15,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","move":"roll","prev":"b140a9cd966ca99f4b60e5769a5103ecf6fa9b155f580813e31ed78aee9ae602","roll":{"dice":[6,4,4,4,1,5,1,3,5,5,4,1],"link":"615a1b6d219cd0df2149896d5fe87a4a1a1458f08406c729e48234f3824b47ea","n":3},"scores":[31,13],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.288Z","commitment":"9aa4f17a904fa464ed345cf023d7789772c1bbe6340358f5760c95bc6ab4346f","diceSource":"SERVER","game":"slam","match":"01a2cc12-2a5f-7736-bb26-bec243b92649","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 1, '{"at":"2026-12-31T12:27:52.294Z","bot":null,"match":"01a2cc12-2a5f-7736-bb26-bec243b92649","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"74cc4f6ef425237a161570ecf470306e9f788f8b24046f4049f43f31b00d764f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 2, '{"at":"2026-12-31T12:27:52.299Z","bot":null,"match":"01a2cc12-2a5f-7736-bb26-bec243b92649","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"2eff286862881fabed020a71c757af3c243d1bd475e63c135e37ba1d6ffc1c7b","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 3, '{"at":"2026-12-31T12:27:52.299Z","match":"01a2cc12-2a5f-7736-bb26-bec243b92649","prev":"42db51cea55630fb1997a17f0a53ad85f04e3a6de2f6cd29da0736423430a6a6","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 4, '{"at":"2026-12-31T12:27:52.304Z","by":"PLAYER","events":[{"slamNumber":3,"type":"numberSet"}],"input":{},"match":"01a2cc12-2a5f-7736-bb26-bec243b92649","move":"roll","prev":"e8b4cb2e53ae98d3ecb1f3df3d9f4b9abb340a2bdf3e72a3b836e75f9e8fc607","roll":{"dice":[3],"link":"fd78b5cda1347c398134597e75ebe9c9d8902fd8e5d6da335c3e111fd8f89273","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 5, '{"at":"2026-12-31T12:27:52.310Z","by":"APP","end":{"nextLink":"85995d5e39e628ee91a976e4623e97e364bfb8094e92e894f7234af8ececbe67","places":null,"reason":"VOIDED"},"match":"01a2cc12-2a5f-7736-bb26-bec243b92649","prev":"e4c14a41dfc505f8b32c98cd381903844ab94c1742ef9fb5797b95d7913a4e7d","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:52.319Z","commitment":"6245409bbda2c3d8eb1cb2e8fbb87330afbe4646b8f105bd5a4343b086e1a7b3","diceSource":"SERVER","game":"greedy","match":"01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', 1, '{"at":"2026-12-31T12:27:52.326Z","bot":null,"match":"01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"40589fae51c3c782f0e9605d21e54d4cb07134784b804c91f1b1bc82d34de8f3","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 7, '{"at":"2026-12-31T12:27:52.792Z","by":"01a2cc12-2604-750f-ade0-a706eeb32dbe","dispute":"01a2cc12-2c38-7526-97b8-78d8017d6249","match":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","places":[2,1],"prev":"1a49dd2ce5d4aefc05a44c8d50d798cd73ca606f210c3c7b15de2e69ebd921b2","remedy":"AMEND","scores":[7,21],"seq":7,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:53.555Z","commitment":"4f853a864ef4f568469b5710591f85c39ea451689bb116d114f023cce953c107","diceSource":"SERVER","game":"greedy","match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2cc12-274d-71f8-a833-4e5e45be027b","01a2cc12-2f1d-7192-8142-3db94f7bc2c4"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2cc12-2f50-73de-8511-9dbc97d3bb01","tournament":"01a2cc12-2efb-7602-af00-e66151f46200","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:53.559Z","commitment":"76fe230721834deef182ce1efb490a1c1d657bb04069852f58c8f42137aefe8a","diceSource":"SERVER","game":"greedy","match":"01a2cc12-2f50-73de-8511-ab464d9de53b","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2cc12-2790-71b1-944a-3f93777513a0","01a2cc12-2f09-7534-99e0-482ea84887c6"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2cc12-2f50-73de-8511-a0afda36b43b","tournament":"01a2cc12-2efb-7602-af00-e66151f46200","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 1, '{"at":"2026-12-31T12:27:53.588Z","bot":null,"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"23ef647bb14af1e467777ee74d5989bccefe3ed62b33262a067673c8d654ed32","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 2, '{"at":"2026-12-31T12:27:53.595Z","bot":null,"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","player":"01a2cc12-2f1d-7192-8142-3db94f7bc2c4","prev":"af6a383f50b211467c8c4d27d0707c5cdabc8a282a9f8b09c1e0cc4ca6fcf438","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 3, '{"at":"2026-12-31T12:27:53.595Z","match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","prev":"e1ed8b5d88bf076e8ae1333f236f1859810c8174267d1c1053dce747bdf0ba63","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2f1d-7192-8142-3db94f7bc2c4","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 4, '{"at":"2026-12-31T12:27:53.601Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"dd09f9c5f4dd329f49bd992c82ab30cfcefbef2e93a088fb6b7a09ec4c7798c0","roll":{"dice":[6,1,2,4,5,2],"link":"d9cba27574fb8a2b528817a35df41d584cad189d653dfcdb580e8881185d2d43","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 5, '{"at":"2026-12-31T12:27:53.606Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"0f01e9f7c0c3a68c4ee06e9303721fb2ca9010a78f1c4bd2e218085c0092aa65","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 6, '{"at":"2026-12-31T12:27:53.610Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"051c36dcd9a63469aae5bff057125dd872315cb16f261197284230d7a8a142ca","roll":{"dice":[5,6,5,4],"link":"7604c390af5223b01fdde89abc741ab7a4c0a3bd8876f95d77b48218180c8d0b","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 7, '{"at":"2026-12-31T12:27:53.616Z","by":"PLAYER","events":[{"points":100,"turnPoints":250,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"037c42bfb2b7ee59428bf02dd60f93ba40e2fd3b9c6601e3e39a2ac0fc6439fc","scores":[0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 8, '{"at":"2026-12-31T12:27:53.621Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"14b4fe1262451b46673654aa5c3570c56673832e76f079a1f841586525ffb55f","roll":{"dice":[6,5],"link":"2d10e6bb9f4ad1adf4b459480adc23bb1506f585b58aa6a9362e823ace68c96a","n":3},"scores":[0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 9, '{"at":"2026-12-31T12:27:53.626Z","by":"PLAYER","events":[{"points":50,"turnPoints":300,"type":"kept"}],"input":{"dice":[5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"d690f8010bb44bbfbc4c257609a6cca7c59f79494085ae8a567cee235d2372a5","scores":[0,0],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 10, '{"at":"2026-12-31T12:27:53.635Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"0fc47026d7ea56b230beecfbe9d2cde3ae7c9535882ecce09683e8dacaab86e5","scores":[300,0],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 11, '{"at":"2026-12-31T12:27:53.642Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"7bdb8418e4980fe5d6745ac0ca931a57c0d12aae1a736038399cd051ac31fd07","roll":{"dice":[1,3,4,4,2,4],"link":"377c611a79d46121d1560d021e0cc6c303f2fbd3c9debce877ce3a6f6104db51","n":4},"scores":[300,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 12, '{"at":"2026-12-31T12:27:53.654Z","by":"PLAYER","events":[{"points":500,"turnPoints":500,"type":"kept"}],"input":{"dice":[1,4,4,4]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"7c062cb0b2f7d69ab234627e6e8db9783ea8605b6dac2a638a649519ed267b1b","scores":[300,0],"seat":1,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 13, '{"at":"2026-12-31T12:27:53.662Z","by":"PLAYER","events":[{"points":500,"type":"banked"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"f79f35c47a651cb1ce4306558315825dd23a634dfbdd95c0eb69c161abc6f68c","scores":[300,500],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 14, '{"at":"2026-12-31T12:27:53.672Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"ce7715cd54184b747581500fd51776947e806153920fc1a5ca0a1041a8c4a91c","roll":{"dice":[1,4,1,3,4,3],"link":"c1d02149c60f797bf79d9311665a5f7f89beead05a0fe8fa534c181857bea9d6","n":5},"scores":[300,500],"seat":0,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 15, '{"at":"2026-12-31T12:27:53.677Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"7f1bae30282866c85492db5cae25a6afe46431d5c0a33dbec7cd89987f4f4d1a","scores":[300,500],"seat":0,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 16, '{"at":"2026-12-31T12:27:53.682Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"02edd8d49525d468b80765634af8bda9a025b3d8fede315f01e7f6a9f527421d","roll":{"dice":[2,6,5,5],"link":"b46c4721d4f14aa97c48671f242ab6322c998c9fc717f40176c11e291685ceb6","n":6},"scores":[300,500],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 17, '{"at":"2026-12-31T12:27:53.687Z","by":"PLAYER","events":[{"points":100,"turnPoints":300,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"5c726ee3789033e6459017fea47317a915dba4f7e188a53346b571ba395cc595","scores":[300,500],"seat":0,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 18, '{"at":"2026-12-31T12:27:53.692Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"628f19d9b6f4a68e8c750d798d754888f579ccaefa91e884a64f72359aedc0af","scores":[600,500],"seat":0,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 19, '{"at":"2026-12-31T12:27:53.696Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"e916486ee89dc224f421a7ffe2b9fd1baf28a3b1a1a7f6de6719a88e558ba38b","roll":{"dice":[4,3,1,4,3,2],"link":"66b1a079e084b4c109d7264a099cbf43834750f387356414a0f8df6073283477","n":7},"scores":[600,500],"seat":1,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 4, '{"at":"2026-12-31T12:27:54.046Z","by":"PLAYER","events":[{"inRing":[6,3,6,3],"points":18,"team":0,"type":"landed"}],"input":{},"match":"01a2cc12-30fc-766a-b171-0b3998ee348b","move":"roll","prev":"20d27969fe3c7f65a2e9613b2e14b795e0d8b66f5dc29fc430a74722660fddb9","roll":{"dice":[6,4,3,6,3,1,3,5,1,1,2,5],"link":"b9060ce87a049df1cd5fc3b70d47c6472b0261371016081f76ebd187bb3f191b","n":1},"scores":[18,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 5, '{"at":"2026-12-31T12:27:54.054Z","by":"PLAYER","events":[{"inRing":[5,1,4],"points":10,"team":1,"type":"landed"}],"input":{},"match":"01a2cc12-30fc-766a-b171-0b3998ee348b","move":"roll","prev":"e063088566635925276eac5809b09c1ed94a358e14910212f75a40d4b0b3482a","roll":{"dice":[3,5,1,3,1,4,6,2,6,5,2,2],"link":"5290f82d2c1d33172264ccc1e9aecb6cebe6a3784fea843efcf9040a95d8d7f6","n":2},"scores":[18,10],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 6, '{"at":"2026-12-31T12:27:54.061Z","by":"PLAYER","end":{"nextLink":"119b352d59446d427ae85772e8264cc2d01008708f33ddfabb9a6245c12475e3","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,1,6,4],"points":12,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cc12-30fc-766a-b171-0b3998ee348b","move":"roll","prev":"c9132d35e1441c12d3af3a9dc1fa8b777be63bc3fbf3ce0ba8d48deb2424854b","roll":{"dice":[1,4,1,1,6,4,5,6,1,3,1,3],"link":"a05ea831607d36667d5caac7b325e99123d200ed16f30ab71bdf1f6df28f0788","n":3},"scores":[30,10],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:55.389Z","commitment":"74777060a21c7099ad0ffd60c4e13592b3746519daedba5fff72267f3754db10","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2cc12-3676-7305-9bd5-db09283c6c05","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"E35ufyPKUASiYM2rRxt_1YXa8R-sr32WC9Xmg5CNLb8","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"421e09006af43aa9aa32fe6a825d62659ced41c781c46dca53837b08903ef659","key":"RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30"}]}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 34, '{"at":"2026-12-31T12:27:53.788Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"d0c0113b1f83d2a1f68f06370e62e7507d5edd31eb83aae58217bb855c29bdd8","roll":{"dice":[3,1,1],"link":"285c7a1cffd425cd7ebda367e578fa34e6abbda92931bddd8d9247d66391b097","n":16},"scores":[600,500],"seat":0,"seq":34,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 35, '{"at":"2026-12-31T12:27:53.793Z","by":"PLAYER","events":[{"points":200,"turnPoints":400,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"3b24943c559f56f8b6ff0b74f10627984b6c78ca3df2acf55e3b65921b91e0cf","scores":[600,500],"seat":0,"seq":35,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 36, '{"at":"2026-12-31T12:27:53.798Z","by":"PLAYER","events":[{"points":400,"type":"banked"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"51ebcbc0f62c658b2a729bdbded1bb33c13fc99625e07c44efd46c38210fcca3","scores":[1000,500],"seat":0,"seq":36,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 37, '{"at":"2026-12-31T12:27:53.803Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"60dad8823736cdc1083a11acf2dfd4b03e603a88ace20215a7b92487875c120b","roll":{"dice":[1,4,6,5,4,4],"link":"65e844f57ac4897e099dfb932330604c7ce9c337345b5d22fdc27255d23ead91","n":17},"scores":[1000,500],"seat":1,"seq":37,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 38, '{"at":"2026-12-31T12:27:53.808Z","by":"PLAYER","events":[{"points":550,"turnPoints":550,"type":"kept"}],"input":{"dice":[1,4,4,4,5]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"e3946acf9b0cac41681ee04ea68be39af5ca51aa556850bc1c717a456b36a9e8","scores":[1000,500],"seat":1,"seq":38,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 39, '{"at":"2026-12-31T12:27:53.812Z","by":"PLAYER","events":[{"points":550,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"d41f14f7ec6760af8930192f8c47e5860c48f25da1b9e024da3b01aa1cf05fad","scores":[1000,1050],"seat":1,"seq":39,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 40, '{"at":"2026-12-31T12:27:53.818Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"roll","prev":"ab56318aba621d3bc57780bd866c3d75f228c766de35facc8e78fe9a3ef3236f","roll":{"dice":[1,6,4,4,6,6],"link":"4384a5a0e8fa9ee284e8edbfd7d599e1f25c04324e3842028d9c7107e50ca96a","n":18},"scores":[1000,1050],"seat":0,"seq":40,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 41, '{"at":"2026-12-31T12:27:53.823Z","by":"PLAYER","events":[{"points":700,"turnPoints":700,"type":"kept"}],"input":{"dice":[1,6,6,6]},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"keep","prev":"f9514586906ffb802de8af98cc7b9a9052eec1ee3b47f5e73a9d113e91ff27b7","scores":[1000,1050],"seat":0,"seq":41,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 42, '{"at":"2026-12-31T12:27:53.828Z","by":"PLAYER","end":{"nextLink":"8222556e6162e4ae5c7107e2a42ab78061339a32955b3376cc8a5ca6ef6cc305","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"points":700,"type":"banked"}],"input":{},"match":"01a2cc12-2f50-73de-8511-a70cacacdb3f","move":"bank","prev":"9f56c6e9599be05edba756690190929609aedc6c269a67a9207c42d2a177aa00","scores":[1700,1050],"seat":0,"seq":42,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 1, '{"at":"2026-12-31T12:27:53.836Z","bot":null,"match":"01a2cc12-2f50-73de-8511-ab464d9de53b","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"fe2af1e470915e779f5447c8dbdf9812a832703045ffded1aa849976cac43cf5","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 2, '{"at":"2026-12-31T12:27:53.843Z","bot":null,"match":"01a2cc12-2f50-73de-8511-ab464d9de53b","player":"01a2cc12-2f09-7534-99e0-482ea84887c6","prev":"74af09b5020ce02756892167845e324e7a1ff7d6a82d3d4f9fe67ee31d5c2d96","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 3, '{"at":"2026-12-31T12:27:53.843Z","match":"01a2cc12-2f50-73de-8511-ab464d9de53b","prev":"12d52e9f93b92283dbaeee327f1184b2474dd92df92c2418f1795a1e83d8cfd8","seats":[{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2cc12-2f09-7534-99e0-482ea84887c6","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 4, '{"at":"2026-12-31T12:27:53.848Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-2f50-73de-8511-ab464d9de53b","move":"roll","prev":"11b5b95ddcfd5b979d63363591b66b0774416e4a729c680e7d81b4495cebd726","roll":{"dice":[2,4,5,2,6,6],"link":"6342c3aaacdfdc5e6585c9fccdc3addf52ef2a3f6e072e667ff2b3e9ef97a30d","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 5, '{"at":"2026-12-31T12:27:55.416Z","by":"PLAYER","events":[{"inRing":[5,5,3],"points":13,"team":0,"type":"landed"}],"input":{},"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","move":"roll","prev":"9b0c557aafe701c3f90d9d6ef92a7b91bbac58d200da74ce8e352574f09bc841","roll":{"dice":[5,3,5,5,5,3,2,4,4,2,4,1],"link":"6400a3ed57f884d0bad85ed7d8398f3289336659bbfc98215e8eeec7b02e934f","n":1,"witnesses":[{"link":"ce6a80d7d924d35ae32839c5b2e90f127287b6c3ed0f974f8c1080923c4ecb4c","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Il9BS0paYTFxUzk1X3lpYkY4cWRVUVYwRWtVS2g0SWlsVENWRWlZMWFKanMifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NCwiaGFzaCI6IjliMGM1NTdhYWZlNzAxYzNmOTBkOWQ2ZWY5MmE3YjkxYmJhYzU4ZDIwMGRhNzRjZThlMzUyNTc0ZjA5YmM4NDEifQ.ULuG8G0feWUxXAeIZp4Vz2XFkJxBEPip4i7uBNq5UiEbx4M38mayR-sFE3kx5a5J-3QHuNmnM-BlOHWksd5jDA"}]},"scores":[13,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 6, '{"at":"2026-12-31T12:27:55.422Z","by":"PLAYER","input":{},"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","n":2,"prev":"615cfa6a724575f006954da463a3a4fa4aca2c25d1ae0d8e49aca099997f5ec1","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 7, '{"at":"2026-12-31T12:27:55.430Z","by":"PLAYER","end":{"nextLink":"93eb787c692ba0d04d8d3520bf4ccceb036a725b332dd5c0fce8372f007a6b05","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[3,5,4,4,2,5],"points":23,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","move":"roll","prev":"922daeec11e3902d18c61ea5f7cae7b0d0265695eb14daebdc234402b50983d8","roll":{"dice":[3,5,4,4,2,5,1,2,1,2,2,1],"link":"3003607b0d50b0a0d62d111e0741818aad9831bba3a81f097f14a44503ae50fb","n":2,"witnesses":[{"link":"cd8cf191ec6045099263c14059dd255e47c4d19cc9e06b614a592e1fbc3d9ba6","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Il9BS0paYTFxUzk1X3lpYkY4cWRVUVYwRWtVS2g0SWlsVENWRWlZMWFKanMifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NiwiaGFzaCI6IjkyMmRhZWVjMTFlMzkwMmQxOGM2MWVhNWY3Y2FlN2IwZDAyNjU2OTVlYjE0ZGFlYmRjMjM0NDAyYjUwOTgzZDgifQ.v90d505yxpxxki02r3T9Mud0uEWcQxCXvXgI20mC7Au9wp0qsgKeL4kBqvmCRwk9zDPAYA3uE42Agm2fOfuIBA"}]},"scores":[13,23],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:53.982Z","commitment":"9baef4622de2c1780bb397b8349d7e3e191b35775d96f96d964fe6428c5dbc23","diceSource":"SERVER","game":"snake-eyes","match":"01a2cc12-30fc-766a-b171-0b3998ee348b","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 1, '{"at":"2026-12-31T12:27:53.983Z","bot":null,"match":"01a2cc12-30fc-766a-b171-0b3998ee348b","player":"01a2cc12-30ad-76e3-91b6-9a1164d47450","prev":"5e4b8e6d238df87bd6fc9ee420552f2b47e9f0574b20b087c6dc6715d86bb6d1","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 2, '{"at":"2026-12-31T12:27:54.017Z","bot":null,"match":"01a2cc12-30fc-766a-b171-0b3998ee348b","player":"01a2cc12-30cd-7343-a1a2-2d0006b446a3","prev":"00a9b32140365584ad903036b8542168dcc602ffdedee95258438b58611dc1f5","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 3, '{"at":"2026-12-31T12:27:54.017Z","match":"01a2cc12-30fc-766a-b171-0b3998ee348b","prev":"d0be842e0ebc2c970dec6472d9976ae7ceabc52dc948113ff6fe19aef229f48d","seats":[{"bot":null,"player":"01a2cc12-30ad-76e3-91b6-9a1164d47450","seedHash":null},{"bot":null,"player":"01a2cc12-30cd-7343-a1a2-2d0006b446a3","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-324c-765f-ba9f-8482ab7c81ae', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:54.317Z","commitment":"9dccd483c0c59fa41efe72c8344785e95cc2c15371d72739666d1a419b8e94bd","diceSource":"SERVER","game":"snake-eyes","match":"01a2cc12-324c-765f-ba9f-8482ab7c81ae","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-324c-765f-ba9f-8482ab7c81ae', 1, '{"at":"2026-12-31T12:27:54.318Z","bot":null,"match":"01a2cc12-324c-765f-ba9f-8482ab7c81ae","player":"01a2cc12-30ad-76e3-91b6-9a1164d47450","prev":"7704dc061769d9012832335885f15cd6a735550fc42fb6ad4fa14960c302fe29","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 1, '{"at":"2026-12-31T12:27:55.394Z","bot":null,"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"6a91f42c600a7dd97628e8973a3b54517a9b77eb86570a97f2858ab64cb6a0a1","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 2, '{"at":"2026-12-31T12:27:55.399Z","bot":null,"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"94ecc58f0a244c9bc7439d8c047c6430e5798954f9f4b73cf2a51e22b7569b26","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 3, '{"at":"2026-12-31T12:27:55.399Z","match":"01a2cc12-3676-7305-9bd5-db09283c6c05","prev":"038c2af3bac8d9a5b0f7ac9d6f275d62eb5f5f7e9393853d38154ede0c1819ce","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 4, '{"at":"2026-12-31T12:27:55.403Z","by":"PLAYER","input":{},"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","n":1,"prev":"8573105c8c47d8b7d3db14f96f7fe175cd0e173eb78969c42146547915be37c8","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:55.456Z","commitment":"db0eaaa49c99ff1aa405ad57396a8752e54d6a9a329457456a29401969d347eb","diceSource":"SERVER","game":"greedy","match":"01a2cc12-36be-7197-bf8b-bc940cd96559","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 1, '{"at":"2026-12-31T12:27:55.462Z","bot":null,"match":"01a2cc12-36be-7197-bf8b-bc940cd96559","player":"01a2cc12-274d-71f8-a833-4e5e45be027b","prev":"40d1191128e65f836ac48957d00c28ae9ddf91ca7c06e51b3a9924dfbfa7aad9","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 2, '{"at":"2026-12-31T12:27:55.467Z","bot":null,"match":"01a2cc12-36be-7197-bf8b-bc940cd96559","player":"01a2cc12-2790-71b1-944a-3f93777513a0","prev":"01b3b9198bfa5eb53ebaf0fa8ab0e91fee96e369a58cba07e5f8781ac348f97c","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 3, '{"at":"2026-12-31T12:27:55.467Z","match":"01a2cc12-36be-7197-bf8b-bc940cd96559","prev":"5f4be03f66b38d729561fbfa40fc707b9bf337fc15912a6d86f3bf784732aa0f","seats":[{"bot":null,"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 4, '{"at":"2026-12-31T12:27:55.477Z","by":"APP","events":[],"input":{},"match":"01a2cc12-36be-7197-bf8b-bc940cd96559","move":"roll","prev":"86351f21601bf4b6cb52eefd256b00c577075bc13d7ccc300ae56b751f469834","roll":{"dice":[3,1,2,6,6,3],"link":"db8b72595218ec2d6cea393d3d2cc023a2b4e6479d1213c565fecf0b2ac1d2cb","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:55.793Z","commitment":"5210e924d86b9467a2bec8cfef20b37f58d7d4f88a7100d728580aa84baee18e","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2cc12-3811-7499-812f-05c8f28a8f81","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 1, '{"at":"2026-12-31T12:27:55.799Z","bot":null,"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","prev":"0044a9a52de9df0f91463595a955ca75ddd8ead8ba206274d0d2d38987b20d55","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 2, '{"at":"2026-12-31T12:27:55.805Z","bot":null,"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","player":"01a2cc12-3801-700b-b435-eb96578f9348","prev":"26c575996e335f30d2e814db80877fb11635467b76c315dba04ec7370ea2f1a1","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 3, '{"at":"2026-12-31T12:27:55.805Z","match":"01a2cc12-3811-7499-812f-05c8f28a8f81","prev":"6629b46d10d61d1def263ce8b6dd774d6ef8bfddcd7b2212cd01749f2786236a","seats":[{"bot":null,"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2cc12-3801-700b-b435-eb96578f9348","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 4, '{"at":"2026-12-31T12:27:55.811Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","move":"roll","prev":"0ab6344ef7b6d1f04386a2c7d50cc33003986e90592545968438cde2fd39d4eb","roll":{"dice":[1,3,5,4,5],"link":"40976e11a96fc8ffbd9a434f28ffd838821087024143516a729029d65cff1c22","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 5, '{"at":"2026-12-31T12:27:55.817Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","move":"roll","prev":"78864971626720186684bc0dc1feda91b08ddc17400402c388737374e246ec44","roll":{"dice":[5,4,3,3,5],"link":"83954eb3ed67924b139e8df8d45f609d2ac127df4fa0465ab949b72720d8ca5b","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 6, '{"at":"2026-12-31T12:27:55.822Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"},{"type":"missed"}],"input":{},"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","move":"roll","prev":"85f9c3b6d8e88c6f21886e18c795500727cc29ef788d43540237474ee6ecb5d2","roll":{"dice":[3,1,6,6,4],"link":"7d5c52e673d0e861ab82f037a55f0b9366287490a184529e0a736d50852eca39","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 7, '{"at":"2026-12-31T12:27:55.829Z","by":"PLAYER","events":[{"dice":[6,5,4],"type":"setAside"}],"input":{},"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","move":"roll","prev":"d04a6f39c24414c74cd87252bf54bd9e1280749f873880df0f0b86ce7ad70364","roll":{"dice":[6,3,4,3,5],"link":"d879b5ebcf84bdb96ce5bcded3066b8fe18a7e34d79f1d3b7c2f6b779edea944","n":4},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', 8, '{"at":"2026-12-31T12:27:55.836Z","by":"PLAYER","end":{"nextLink":"30de19c84a80cf4a941cc114bba890a6caea63dc80b65648ee3b44d19b60f2b7","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"cargo":6,"type":"banked"},{"chips":2,"seat":1,"type":"potWon"}],"input":{},"match":"01a2cc12-3811-7499-812f-05c8f28a8f81","move":"bank","prev":"24306b34d01a21939d663fcec37b2d9ee722399a14dbe1e3a30ac4da7adbf708","scores":[-1,1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:55.845Z","commitment":"13099462e433814860998ca3c5a5cc0aaeacb7bc111ebfa2fce3127b4473bd96","diceSource":"SERVER","game":"whamee","match":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 1, '{"at":"2026-12-31T12:27:55.861Z","bot":null,"match":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","prev":"4746b69c18328ea498c98b7e07e08bd36b06d930f6519b69941f60d8a9ca5007","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 2, '{"at":"2026-12-31T12:27:55.866Z","bot":null,"match":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","player":"01a2cc12-3801-700b-b435-eb96578f9348","prev":"5982c3a5416427c7ec0239b633f58e3d788e43515b329c12ec2ab7b397e7fb63","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 3, '{"at":"2026-12-31T12:27:55.866Z","match":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","prev":"7fe3657a76cbe3ef131423a8a85cf0f8fe4f74cdad7bccc41dafa3f758e4b32d","seats":[{"bot":null,"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2cc12-3801-700b-b435-eb96578f9348","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 4, '{"at":"2026-12-31T12:27:55.872Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","move":"roll","prev":"3628a996f3de077a5a07158cac46eee70474e2c19747aa472f0f1c56ad081b9d","roll":{"dice":[5,5,6,6,6],"link":"9c5dd2f778fdfe59f729e2566a758d8a4f9fe98606d70d5cb86d25f1db4f3aa2","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 0, '{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","at":"2026-12-31T12:27:55.882Z","commitment":"94b4ef493ec43c178f10ec08107d9650d28172bdd38f42eb4ee8c746e5540077","diceSource":"SERVER","game":"greedy","match":"01a2cc12-3867-7291-9d8b-b328d856709c","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 1, '{"at":"2026-12-31T12:27:55.888Z","bot":null,"match":"01a2cc12-3867-7291-9d8b-b328d856709c","player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","prev":"d409a343ca009ad1b33afc15aba0fd8906d708d0cdede142fb543dd79c5cd97b","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 2, '{"at":"2026-12-31T12:27:55.895Z","bot":"CASUAL","match":"01a2cc12-3867-7291-9d8b-b328d856709c","player":"01a2cc12-3877-7730-84cf-66bfe2b5e711","prev":"33aaca568416711525043b59dd434d09dbb91448199ae6814eef277ccc704192","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 3, '{"at":"2026-12-31T12:27:55.900Z","bot":"EXPERT","match":"01a2cc12-3867-7291-9d8b-b328d856709c","player":"01a2cc12-387d-70f1-a463-78d73fff9c3a","prev":"ff257780600473d406fcf48f45d0e859fa7d0f2776c3bb61b210bb0966b802e0","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 4, '{"at":"2026-12-31T12:27:55.900Z","match":"01a2cc12-3867-7291-9d8b-b328d856709c","prev":"171de5f3bff77bdd64ed564e5fd42cdbabaaa979611ff27990aacc0f5ac40aef","seats":[{"bot":null,"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2cc12-3877-7730-84cf-66bfe2b5e711","seedHash":null},{"bot":"EXPERT","player":"01a2cc12-387d-70f1-a463-78d73fff9c3a","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 5, '{"at":"2026-12-31T12:27:55.906Z","by":"PLAYER","events":[],"input":{},"match":"01a2cc12-3867-7291-9d8b-b328d856709c","move":"roll","prev":"858d1010969236fc35ef8880a533edd66e50c978d56c0f78b1b6fe1731d1ea8e","roll":{"dice":[4,5,4,6,5,4],"link":"61c419394df0447cdbab10671e8cfa15d84204d539ce2becc29e0cd0ce41a3ed","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 6, '{"at":"2026-12-31T12:27:55.911Z","by":"PLAYER","events":[{"points":500,"turnPoints":500,"type":"kept"}],"input":{"dice":[4,4,4,5,5]},"match":"01a2cc12-3867-7291-9d8b-b328d856709c","move":"keep","prev":"cda5a55e5b75643a526f3fe6101b5dc845ff84e0c4a4781914b14373aa6d7fa1","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', 7, '{"at":"2026-12-31T12:27:55.915Z","by":"PLAYER","events":[{"points":500,"type":"banked"}],"input":{},"match":"01a2cc12-3867-7291-9d8b-b328d856709c","move":"bank","prev":"710830c66e3680c2e49d54013644f08ce544464d353e39a42cf5cde64d918075","scores":[500,0,0],"seat":0,"seq":7,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('89a664bbd8c0716fa5019446bceff2cdf3c71fc3bb1ddf0dff637aa93a22c041', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-2ac9-727f-a7c1-3794474d2f5b');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 6, true, '{3,1,0,0,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', 6, true, '{4,1,3,0,3,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', 6, true, '{1,2,0,2,3,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', 4, true, '{0,1,2,2,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', 6, true, '{3,3,1,3,0,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', 5, true, '{4,5,2,3,3,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', 6, false, '{6,4,6,4,7,9,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', 5, false, '{0,0,1,0,0,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 7, false, '{7,1,7,7,7,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', 4, true, '{0,2,0,1,1,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', 42, false, '{11,12,13,22,13,17,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', 6, false, '{10,4,7,4,5,6,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', 4, true, '{1,1,2,0,0,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 7, false, '{4,6,3,5,6,0,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{54,43,47,53,51,55,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2cc12-2ea6-76e3-82d8-24745ecda1a6', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', '{01a2cc12-2d46-7600-827c-9ce912f989da}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '19fb5e25-32f0-4587-98ba-20ec871c57e8', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2cc12-274d-71f8-a833-4e5e45be027b"', '2026-12-31 12:27:51.496+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'a493bf12-9ace-43dc-874a-57cd67817ba9', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2cc12-2790-71b1-944a-3f93777513a0"', '2026-12-31 12:27:51.565+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '11e40650-063c-4e2b-a6e8-3e87bdb37f01', '3Xj4mpQRTFUBH3SdvvL-u1yBx8-Ai8X7ZPZ58d2xYAM', NULL, NULL, NULL, '"01a2cc12-27d9-709c-8962-48751a503e13"', '2026-12-31 12:27:51.628+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '6627d2d9-7c87-4c19-a6ec-f7ca28f2dd00', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cc12-2843-773b-a54e-5baa850c0dab', 0, 0, NULL, '2026-12-31 12:27:51.762+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '5296d5d6-06da-4a37-8bb2-2200cd30f476', 'GJCpseJacjxeywRI12057XFAnODFTg1_46FXlFu2CqY', '01a2cc12-2843-773b-a54e-5baa850c0dab', 1, 1, NULL, '2026-12-31 12:27:51.786+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '37f1ff89-7f40-4a0a-a79a-40ae51f9aa7b', '3bzgQKGPdKft68OhPwyzMobGlRjT-wUfiX_P2uQTyL8', '01a2cc12-2843-773b-a54e-5baa850c0dab', 2, 3, NULL, '2026-12-31 12:27:51.8+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'c00e08dc-098a-4123-a5f2-caa7400b3e8f', 'DZ9UlenRn57Dp1z0ZXwKeayTpgsW0nKLNipbmLIiuwo', '01a2cc12-2843-773b-a54e-5baa850c0dab', 4, 4, NULL, '2026-12-31 12:27:51.815+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '50694834-3e7b-47b1-b0d7-4b7a2e34ad81', 'eW6GBL4VEECajUjdKJQU0IPqWgPy_M1LqB8isDXW3EY', '01a2cc12-2843-773b-a54e-5baa850c0dab', 5, 5, NULL, '2026-12-31 12:27:51.829+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '907c7e3a-1497-471a-a2c2-db64f08ea298', 'DZ9UlenRn57Dp1z0ZXwKeayTpgsW0nKLNipbmLIiuwo', '01a2cc12-2843-773b-a54e-5baa850c0dab', 6, 6, NULL, '2026-12-31 12:27:51.839+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '486609ee-fb6f-407b-9426-3fa1e8f2b09a', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 0, 0, NULL, '2026-12-31 12:27:51.855+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'c8cf7dc3-9bed-4a4b-9fc3-ecda7c51df3e', 'D3qizZyPTgtw2OCCfCTZHnlVAxvW46cfH4WI3VpUWBo', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 1, 1, NULL, '2026-12-31 12:27:51.865+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '7c8e51bd-19c5-4ed2-8e3a-13d3c551bf2f', '6cdZjvW-d5-7jSr-ahvJTWHvbrOOjvqr6yKEywAO1HM', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 2, 3, NULL, '2026-12-31 12:27:51.874+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'aa8ab53c-8553-4bac-86cf-8563d5440571', '59dI3XDO-JEAXLuXHwzheWkaevvYkn0LWGwg8TyfA58', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 4, 4, NULL, '2026-12-31 12:27:51.885+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'b086126f-d991-44e2-834f-d15bb38c1187', '59dI3XDO-JEAXLuXHwzheWkaevvYkn0LWGwg8TyfA58', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 5, 5, NULL, '2026-12-31 12:27:51.892+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '574fbea4-388a-490e-9929-b4c8ec937d0f', '59dI3XDO-JEAXLuXHwzheWkaevvYkn0LWGwg8TyfA58', '01a2cc12-28ac-701e-b085-8c1fa718d38d', 6, 6, NULL, '2026-12-31 12:27:51.9+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '6031efb9-bc2a-4739-87fb-2a9991209930', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 0, 0, NULL, '2026-12-31 12:27:51.916+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '8c93bc18-92d0-46d1-8b48-3b4b068b6206', 'HMNV0S1A7NhckRPCZdiJjsLmY3vOT43AT3E9VxyIJWA', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 1, 1, NULL, '2026-12-31 12:27:51.923+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'd031e5f8-44a7-49f0-846e-64af07bfa923', 'uYgTylA6WIBWGSxXd3XOiiPJFjE85NOlvyhv2IBrGIM', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 2, 3, NULL, '2026-12-31 12:27:51.932+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '60bc7ba8-56b6-48a0-a012-339b102b059c', 'vpJabM9MNRfxk8qUAWQu5R9W12k1eWUdO66SoZ7ZFbI', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 4, 4, NULL, '2026-12-31 12:27:51.945+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '77856d23-1a7b-46e5-9ae3-cd14f8fa2637', 'vpJabM9MNRfxk8qUAWQu5R9W12k1eWUdO66SoZ7ZFbI', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 5, 5, NULL, '2026-12-31 12:27:51.956+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a6226a50-4a4f-4129-94d7-0e2e2e7a1936', 'vpJabM9MNRfxk8qUAWQu5R9W12k1eWUdO66SoZ7ZFbI', '01a2cc12-28e9-77cf-9be9-b0944fd81a9d', 6, 6, NULL, '2026-12-31 12:27:51.963+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '64f526f8-b6d6-4e77-9a91-bb825ab87445', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 0, 0, NULL, '2026-12-31 12:27:51.982+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'c0d2b795-9657-4469-8341-c2cb5ec10b1c', 'lzH17WUOryvegOPhCcSRLZVTyI-LLtp_0DL5maCQWVs', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 1, 1, NULL, '2026-12-31 12:27:52.004+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'dec0ae56-4e28-4e95-a8ab-fa6554d4fa5e', 'Q9QU_7HpNgR_qY5Az-xJxSwp3Olz54qg47eWA6bj0sk', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 2, 3, NULL, '2026-12-31 12:27:52.013+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '883c4f17-4441-4657-b0a1-f5d1ea688e8f', 'HtVhWjPUNRHvHmg0vCNJwUO5Xxyb_wFaRKa-Vonj1bI', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 4, 4, NULL, '2026-12-31 12:27:52.023+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '4434061d-8e80-4aad-887e-7e6768422f00', 'HtVhWjPUNRHvHmg0vCNJwUO5Xxyb_wFaRKa-Vonj1bI', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 5, 5, NULL, '2026-12-31 12:27:52.032+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '8829fa52-9e14-4bed-9a83-432055f92b17', 'HtVhWjPUNRHvHmg0vCNJwUO5Xxyb_wFaRKa-Vonj1bI', '01a2cc12-292a-709c-8f7f-27ee2edb29d9', 6, 6, NULL, '2026-12-31 12:27:52.039+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'db18f84e-2fbc-46e6-ab52-5e3327f64da1', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2cc12-296c-7018-99d4-38a127354f6c', 0, 0, NULL, '2026-12-31 12:27:52.047+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '8d0dc0e7-caee-4858-8fa4-99aafe8a84d7', 'WGYK1sViF31qTsTKFW-7XjGftIpfQMm9GDYqhWgn32U', '01a2cc12-296c-7018-99d4-38a127354f6c', 1, 1, NULL, '2026-12-31 12:27:52.053+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'ce76d3db-333c-4a16-8e5f-435507486510', 'rHVJSCikb8uQCfxVAPZvIJbLNTKOSZaGnCbliLNYlyc', '01a2cc12-296c-7018-99d4-38a127354f6c', 2, 3, NULL, '2026-12-31 12:27:52.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '6ea00ca1-0090-4052-b38f-e9afecc81a67', 'BPNHCKnshLsjvFtk-P24nqPyh5pF9Bt2sp8l6HtZd-w', '01a2cc12-296c-7018-99d4-38a127354f6c', 4, 4, NULL, '2026-12-31 12:27:52.065+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'ac00144b-9d54-4ddb-adba-e31a6e2a457f', 'BPNHCKnshLsjvFtk-P24nqPyh5pF9Bt2sp8l6HtZd-w', '01a2cc12-296c-7018-99d4-38a127354f6c', 5, 5, NULL, '2026-12-31 12:27:52.071+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '9d23d37d-9e13-4460-95c1-897cdff89c13', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2cc12-2992-7350-8c0e-2138967da3da', 0, 0, NULL, '2026-12-31 12:27:52.084+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '4d15abfd-dc6d-4c6b-9b82-d3f44a247d91', 'Z81lB1nVba8JBUr21LUfZ1DR1gjxV756Oh91zFROGFA', '01a2cc12-2992-7350-8c0e-2138967da3da', 1, 1, NULL, '2026-12-31 12:27:52.09+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '58ed1557-06ff-45b4-a46b-5938c7befaa8', 'DDiM5hicljs9E4TP2eDqkVCIAb7Z96TuU-gcOSeVPw4', '01a2cc12-2992-7350-8c0e-2138967da3da', 2, 3, NULL, '2026-12-31 12:27:52.096+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '79f7eb83-b257-4107-9cc6-97b57626327a', 'ttnGGPsjFW4S9LrHS_95omQ3fLg_LK0XPbPRkutd31E', '01a2cc12-2992-7350-8c0e-2138967da3da', 4, 4, NULL, '2026-12-31 12:27:52.111+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a40ff854-0b67-4a7e-bff3-33898cbd53a2', 'zLAxi9x3otnAvnsfdbbm7iy9lSs2j7sscwtSY1jCBKs', '01a2cc12-2992-7350-8c0e-2138967da3da', 5, 5, NULL, '2026-12-31 12:27:52.122+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '30021af7-1ec8-4062-8172-71bb8698ddba', 'ttnGGPsjFW4S9LrHS_95omQ3fLg_LK0XPbPRkutd31E', '01a2cc12-2992-7350-8c0e-2138967da3da', 6, 6, NULL, '2026-12-31 12:27:52.129+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '57bb1da1-60df-43f5-9d60-97bab3a49f0b', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2cc12-29c7-7525-917a-e5b2e3e97883', 0, 0, NULL, '2026-12-31 12:27:52.139+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'b45668e6-e723-4726-b3a7-6ba4b4450457', 'xVNCEZ7RpXo9WdqDrt6kqn8qq8VPYyUfHdTdfRhjayo', '01a2cc12-29c7-7525-917a-e5b2e3e97883', 1, 1, NULL, '2026-12-31 12:27:52.145+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'c48aca90-20d2-4524-b85b-04e54ddaaa5e', 'hItEUoVRUrea3ULLaW-1eFVSXLWz0lJ33Ua85F_3BCA', '01a2cc12-29c7-7525-917a-e5b2e3e97883', 2, 3, NULL, '2026-12-31 12:27:52.151+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '89691675-596e-4e5b-8023-661c135a7be4', 'gkrrbIxTniqfZqcngMQHCTF-7dUXlF-34tg8YnoCigA', '01a2cc12-29c7-7525-917a-e5b2e3e97883', 4, 4, NULL, '2026-12-31 12:27:52.158+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a0fdff7d-6ca5-408d-bbc7-0105cd4a3548', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2cc12-29e3-7068-bad7-b8d41d427131', 0, 0, NULL, '2026-12-31 12:27:52.165+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a0aea496-074d-420b-a155-f3ef9fcd7995', '-DFVQvafQEzvXDBAPkoFhOLKeVolRM6U1Kw3H0TTo98', '01a2cc12-29e3-7068-bad7-b8d41d427131', 1, 1, NULL, '2026-12-31 12:27:52.171+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '6cf9e796-a988-498a-be65-a8e37cb3dd04', 'gP1lP2A_zA38FiEaSThfJm5XLil1TSFQBe3i4WCal9Y', '01a2cc12-29e3-7068-bad7-b8d41d427131', 2, 3, NULL, '2026-12-31 12:27:52.177+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '1c2e24b1-104a-4763-b181-45d8ccb3bf79', 'gqMAV8olgvQUudWTExJosakZcAZLXSxIefrMeiNQqxM', '01a2cc12-29e3-7068-bad7-b8d41d427131', 4, 4, NULL, '2026-12-31 12:27:52.183+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '07a173b5-2df1-4f81-9a81-3c92e8c50e2d', 'w7CCnntED5f-cBc8zCJN-niY_DcUEBAse_v86fGAIOA', '01a2cc12-29e3-7068-bad7-b8d41d427131', 5, 5, NULL, '2026-12-31 12:27:52.203+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '1b0d0c78-2245-451d-8173-3d0fb506148a', '0kMg8wTJjAinuNSx3JQ1BkcpR7bskd8MgDc3hOmbXgE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 20, 20, NULL, '2026-12-31 12:27:53.703+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '9f1cb75b-1a58-49f6-bd2b-64c900300f9d', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 21, 21, NULL, '2026-12-31 12:27:53.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'c3689297-f3b8-41a0-9f8e-a6562e76faee', '-7WNIPLHBCka5_gTqdKH1ndC4BQ0FRrH3OnFMiVMz7w', '01a2cc12-29e3-7068-bad7-b8d41d427131', 6, 6, NULL, '2026-12-31 12:27:52.217+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'd70ab0f6-7f4a-42ae-9779-eda014ac73b5', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 0, 0, NULL, '2026-12-31 12:27:52.232+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '36926443-bd29-42e7-9d14-478a0675ffc0', 'zZM-la099yV7Xc6Nou_dDCiLVrggpXu7fvw6MhOe-20', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 1, 1, NULL, '2026-12-31 12:27:52.246+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '0051a3a1-4275-4812-8e4c-6f1cadcbc892', 'YSMc9dstiXBtmNeFsnlLC1A19jOd7_7H0iOzDEgp1DA', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 2, 3, NULL, '2026-12-31 12:27:52.256+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '501bd73a-4757-4784-87ad-4a69e7790ffd', 'uTLNxW2-aBsa7IN8l73yuvNMTx_Tkif_0QQRNpBPsCk', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 4, 4, NULL, '2026-12-31 12:27:52.27+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'bb051241-a43b-42dd-8e0c-9880fc87a731', 'uTLNxW2-aBsa7IN8l73yuvNMTx_Tkif_0QQRNpBPsCk', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 5, 5, NULL, '2026-12-31 12:27:52.276+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'afd2fa6f-8982-495a-8744-7a94a2413217', 'uTLNxW2-aBsa7IN8l73yuvNMTx_Tkif_0QQRNpBPsCk', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 6, 6, NULL, '2026-12-31 12:27:52.281+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '50ad50c0-df97-407e-918d-513c308834f5', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2cc12-2a5f-7736-bb26-bec243b92649', 0, 0, NULL, '2026-12-31 12:27:52.29+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '749b41fd-4fc1-4d92-a3cf-16d4dcdb4284', '5-9x_F4hj3WIbKzjeDP6EypDCTfdxEy4yVAPPr9EvoU', '01a2cc12-2a5f-7736-bb26-bec243b92649', 1, 1, NULL, '2026-12-31 12:27:52.296+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'dcad576b-895b-4bc4-83a0-c6f26b091381', 'fXFGX-Dj8kbR-faRsCrIsAbU7DPKqGNhR6-LDlttiR4', '01a2cc12-2a5f-7736-bb26-bec243b92649', 2, 3, NULL, '2026-12-31 12:27:52.301+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'c609c947-14e9-4407-8ee7-df1a215f6379', 'UmFESXKG9SrbXVmD8tUD1xurt574U0xerAfuWEMs3KI', '01a2cc12-2a5f-7736-bb26-bec243b92649', 4, 4, NULL, '2026-12-31 12:27:52.306+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '1cfe389d-2a5e-4565-be03-452c11c78e49', 'jhHTkBZcMkTsxgba_4zPXuTVZdNB7epXFfSMAspZVhg', '01a2cc12-2a5f-7736-bb26-bec243b92649', 5, 5, NULL, '2026-12-31 12:27:52.312+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'd3035697-533e-4262-a9d2-83786dd4c196', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', 0, 0, NULL, '2026-12-31 12:27:52.322+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a35f6a37-bf38-468c-8a46-c3705c40d295', 'YROnyoc5iSJEDEcM0FsKdz3VOtgqG_I1dDmQ6aNUna0', '01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', 1, 1, NULL, '2026-12-31 12:27:52.328+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '5c4c265c-ae28-41ad-b9bb-b76b4d38f43c', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2cc12-2a91-7349-93ad-d497bf16dcd0","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T12:27:52.338Z","revokedAt":null}', '2026-12-31 12:27:52.336+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '6b60c889-87c7-4dde-8af3-663d9c00d29c', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2cc12-2aa4-74b1-8430-6c96d522604e","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T12:27:52.357Z","revokedAt":null}', '2026-12-31 12:27:52.354+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'f2292127-405b-4ee5-8159-574bdf5700e7', '7YhvRUl0tB_dY3GBZqXC5neZCJ5wQBpOMGDKoggAvbE', NULL, NULL, NULL, '{"id":"01a2cc12-2aa4-74b1-8430-6c96d522604e","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T12:27:52.357Z","revokedAt":"2026-12-31T12:27:52.373Z"}', '2026-12-31 12:27:52.37+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '9a795e41-c4c2-4048-a1fc-8fad7e340793', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2cc12-2ac9-727f-a7c1-3794474d2f5b"', '2026-12-31 12:27:52.39+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '11201374-77c3-4415-ab4d-edbe0bcbd654', 'mHrTD99PlqWuvAyd5YyEHHqIzechnrwfo1mjYgt9B2Q', NULL, NULL, NULL, NULL, '2026-12-31 12:27:52.412+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '989960a8-8f21-49c3-b250-9d1d5e376a2a', 'gJ7x4v5EUIsFYfwLLTVRVjmnh7-5PgyB-5msO7i5r5M', NULL, NULL, NULL, NULL, '2026-12-31 12:27:52.452+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '1f6ebfdf-36f7-4705-8a6d-e8e73e705b18', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 12:27:52.66+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '23f779e6-4600-48f5-b554-5a66d1373046', 'yaysPk7HtFw-_cPxa-vcECMAU20vWzSwK8mJsE5dig8', NULL, NULL, NULL, '"01a2cc12-2c38-7526-97b8-78d8017d6249"', '2026-12-31 12:27:52.745+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'fe7ab02a-7283-420e-9bcc-ad7e44a4865b', 'l0u7CPNtDga3weZMvAuLHDPMJ0flJUrS22_ziiSG_xU', '01a2cc12-2a25-72b3-9c35-56b55c0e27b4', 7, 7, NULL, '2026-12-31 12:27:52.794+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '97728e12-96a0-4608-9b8b-89a0cb73e8ea', 'LlPiHv-CJqeJbfmvzpRCH9vfdF1tYvyZz9UT18NYYo4', NULL, NULL, NULL, '"01a2cc12-2cf3-735b-9175-93a32271f733"', '2026-12-31 12:27:52.929+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '05347263-a71e-4021-b997-5ca842dcd419', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2cc12-2d1d-754d-ab25-2cdae2b6ef85","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T12:27:52.988Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 12:27:52.994+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '18337287-4dda-4eae-bfce-60bfe396c15f', 'zv_stUT19Sg4uTzcnk2pjrX4sg0coZser8qYouIaJmY', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2cc12-2f50-73de-8511-9dbc97d3bb01","round":1,"label":"1","entrantIds":["01a2cc12-2f3c-72a9-a8a4-3541e036387d","01a2cc12-2f3d-7730-8a8c-12998dfb868d"],"matchId":"01a2cc12-2f50-73de-8511-a70cacacdb3f","seats":[{"entrantId":"01a2cc12-2f3c-72a9-a8a4-3541e036387d","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2f3d-7730-8a8c-12998dfb868d","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cc12-2f50-73de-8511-a0afda36b43b","round":1,"label":"2","entrantIds":["01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931","01a2cc12-2f3d-7730-8a8c-0fc0850803c9"],"matchId":"01a2cc12-2f50-73de-8511-ab464d9de53b","seats":[{"entrantId":"01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2f3d-7730-8a8c-0fc0850803c9","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 12:27:53.563+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '4b62b503-da0f-4758-8b04-64f1230008bc', '6Ojpj-XqRKXH67jwRSzRFDOfpenSU0MOtT9wPQq92jY', NULL, NULL, NULL, '[{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 12:27:53.035+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'a9dabfa3-af8a-4c69-a0d4-0fbc1a59de03', '-wZeRYCwaleBaK2O73koaaQ8hJpQpJWi34j3A7pE3ms', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2cc12-2e3f-74b0-8090-ff9a76c55900","round":1,"label":"1","entrantIds":["01a2cc12-2d46-7600-827c-9ce912f989da","01a2cc12-2d46-7600-827c-a9587fb199cc","01a2cc12-2d47-75cc-a71e-befe0fa00cb3"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cc12-2e3f-74b0-8091-01eb0b46d718","round":1,"label":"2","entrantIds":["01a2cc12-2d46-7600-827c-a1c2831665ef","01a2cc12-2d46-7600-827c-a4e3d460382b","01a2cc12-2d47-75cc-a71e-c07679949cac"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 12:27:53.284+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '3c475be5-1cd1-4521-ae1f-4526e9078288', 'wFdLq-N5jTf-NK92FNpQYSmZZFjf3qbKK8FHuxs21fM', NULL, NULL, NULL, '{"id":"01a2cc12-2e3f-74b0-8090-ff9a76c55900","round":1,"label":"1","entrantIds":["01a2cc12-2d46-7600-827c-9ce912f989da","01a2cc12-2d46-7600-827c-a9587fb199cc","01a2cc12-2d47-75cc-a71e-befe0fa00cb3"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 12:27:53.32+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '4218d720-5b4b-42e2-854f-2c57a211a61d', 'EG9xgzKres1Eq8owT4bOEugJ5E0SeOCqrXjsV8XsWMk', NULL, NULL, NULL, '{"id":"01a2cc12-2e3f-74b0-8091-01eb0b46d718","round":1,"label":"2","entrantIds":["01a2cc12-2d46-7600-827c-a1c2831665ef","01a2cc12-2d46-7600-827c-a4e3d460382b","01a2cc12-2d47-75cc-a71e-c07679949cac"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 12:27:53.346+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'a0515e8f-d85f-4da2-ac28-5defa5f0c044', 'fdFcG8rEM8ftUOhBgWw1n5wrvbuYPyw6uLlTXx6QuHM', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 1, 1, NULL, '2026-12-31 12:27:53.59+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '6ef82e3f-d5aa-4c80-82f7-e8191287086f', 'sQrp2sN82KJNKVRfMlJrmVIa0UUnIEgtqMvW9IeK9to', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 2, 3, NULL, '2026-12-31 12:27:53.597+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '002ac8af-d970-4a09-bb98-b8ee97baa3f4', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 4, 4, NULL, '2026-12-31 12:27:53.603+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '69b6fe1f-6a9b-40e3-8b0d-bdd353e9d6ac', 'vSTH8uoRb65TGIhpjIS0yaSEvJzuV4tkI8bf8K20hYc', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 5, 5, NULL, '2026-12-31 12:27:53.607+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '19d6cd0f-0bba-4bf1-b957-c08e0630a15e', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 6, 6, NULL, '2026-12-31 12:27:53.612+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '0cea5012-3c93-4057-afdc-0e9e291466cb', '2vLWBh-k34irJ_KOpWbXfZHj-CdpM0gsOuBMsUpX3Tg', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 7, 7, NULL, '2026-12-31 12:27:53.618+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'b9e37764-de86-4365-a9a6-4ca60813d432', 'Y4Gnau7NdGPmseDB3eV6tTovPM_KYLYPP4oz0auTDEc', NULL, NULL, NULL, '{"id":"01a2cc12-2e3f-74b0-8090-ff9a76c55900","round":1,"label":"1","entrantIds":["01a2cc12-2d46-7600-827c-9ce912f989da","01a2cc12-2d46-7600-827c-a9587fb199cc","01a2cc12-2d47-75cc-a71e-befe0fa00cb3"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 12:27:53.365+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'a7d95f47-5731-483d-a699-425d861506e3', 'IPyTVJZdUhFEnf5pEneo9t0AbVKNlBiGjao6H6xCphs', NULL, NULL, NULL, '{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2cc12-2ea5-7486-9ded-90bfb76a5dc7","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 12:27:53.385+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'b9a0e23d-d936-4a78-a9e7-7aa6c762aa37', '-wZeRYCwaleBaK2O73koaaQ8hJpQpJWi34j3A7pE3ms', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2cc12-2ee3-770f-894c-cc37be2f808a","round":2,"label":"1","entrantIds":["01a2cc12-2d46-7600-827c-a4e3d460382b","01a2cc12-2d47-75cc-a71e-c07679949cac","01a2cc12-2d46-7600-827c-9ce912f989da"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-a4e3d460382b","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-c07679949cac","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-9ce912f989da","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cc12-2ee3-770f-894c-d3927ed08160","round":2,"label":"2","entrantIds":["01a2cc12-2d46-7600-827c-a9587fb199cc","01a2cc12-2d47-75cc-a71e-befe0fa00cb3","01a2cc12-2d46-7600-827c-a1c2831665ef"],"matchId":null,"seats":[{"entrantId":"01a2cc12-2d46-7600-827c-a9587fb199cc","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d47-75cc-a71e-befe0fa00cb3","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cc12-2d46-7600-827c-a1c2831665ef","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 12:27:53.446+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '67eab37f-e872-4f40-a728-a147a975ff7e', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2cc12-2efb-7602-af00-e66151f46200","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T12:27:53.466Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 12:27:53.469+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '0ea68e66-bbdc-47f7-9fc1-11df3921159b', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2cc12-2f09-7534-99e0-482ea84887c6"', '2026-12-31 12:27:53.479+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '2af3c892-41d1-487b-b8d0-4141eb4af5eb', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2cc12-2f1d-7192-8142-3db94f7bc2c4"', '2026-12-31 12:27:53.499+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '3cd9b1d5-4acb-4eb5-a6c9-617363c161d8', 'UWysHqfe20WJXtu0UUyoNHt3pa1uDFJ7mtJ1m3t4C30', NULL, NULL, NULL, '[{"id":"01a2cc12-2f3c-72a9-a8a4-3541e036387d","name":"Zoë","formerNames":[],"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931","name":"O’Brien","formerNames":[],"playerId":"01a2cc12-2790-71b1-944a-3f93777513a0","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2f3d-7730-8a8c-0fc0850803c9","name":"Gus","formerNames":[],"playerId":"01a2cc12-2f09-7534-99e0-482ea84887c6","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cc12-2f3d-7730-8a8c-12998dfb868d","name":"Hal","formerNames":[],"playerId":"01a2cc12-2f1d-7192-8142-3db94f7bc2c4","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 12:27:53.536+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '07d57960-c33e-4dae-92df-d32da9c59c29', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 8, 8, NULL, '2026-12-31 12:27:53.623+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '98eec831-4226-4176-b9ca-64021f6cb9fd', '6zzWT58-t4sOFwS1YKEE04U2buyIRpeo8FSo1DocOtQ', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 9, 9, NULL, '2026-12-31 12:27:53.628+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'acd44b46-2fb4-4902-8997-88fa7d01a64f', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 10, 10, NULL, '2026-12-31 12:27:53.637+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', 'd8627a83-16db-439b-9621-935311eff2cd', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 11, 11, NULL, '2026-12-31 12:27:53.645+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '039f36d8-3a52-4f16-a122-2e5710d5da93', 'Ch_Q3ecXjMVAnDp9T7X_bJj69NAMx9Bbh0oAAG3nN1g', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 12, 12, NULL, '2026-12-31 12:27:53.656+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '0c0fed58-0908-47f0-b1ea-e5848ee80c23', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 13, 13, NULL, '2026-12-31 12:27:53.665+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '5561a91d-24fc-4169-b2f2-edd36ef01d40', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 14, 14, NULL, '2026-12-31 12:27:53.674+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '9dcfff65-ce60-4a14-b174-95a35a99ab6a', '-W7g3uvZm5EBjynn0ijmr-AiHj-pkxvbmKsla8PVlIw', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 15, 15, NULL, '2026-12-31 12:27:53.679+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'ba2f89ed-aa91-4670-ba1b-20c6934822b8', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 16, 16, NULL, '2026-12-31 12:27:53.684+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'b9be7a6c-a20f-46a1-b89a-cd77da1d28e0', '2vLWBh-k34irJ_KOpWbXfZHj-CdpM0gsOuBMsUpX3Tg', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 17, 17, NULL, '2026-12-31 12:27:53.689+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'c7a8948e-3f87-4799-9b11-919ac5494164', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 18, 18, NULL, '2026-12-31 12:27:53.693+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', 'fbf2d6a8-6632-4930-8e56-b982477bda96', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 19, 19, NULL, '2026-12-31 12:27:53.698+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', 'ad7139f6-6d43-4ae4-be3e-4d6bc5c9a777', 'TG3wY6HHjEscAiAX2-7ncC1ESA7hugVqfHWmxSSucHU', '01a2cc12-30fc-766a-b171-0b3998ee348b', 4, 4, NULL, '2026-12-31 12:27:54.048+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30cd-7343-a1a2-2d0006b446a3', '7d787847-612a-4c04-8466-4dff2490c4f9', 'TG3wY6HHjEscAiAX2-7ncC1ESA7hugVqfHWmxSSucHU', '01a2cc12-30fc-766a-b171-0b3998ee348b', 5, 5, NULL, '2026-12-31 12:27:54.056+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', 'b10e4a35-adeb-4324-af67-41ccbd0d8f0f', 'TG3wY6HHjEscAiAX2-7ncC1ESA7hugVqfHWmxSSucHU', '01a2cc12-30fc-766a-b171-0b3998ee348b', 6, 6, NULL, '2026-12-31 12:27:54.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '8df344e6-606d-494c-b11b-b5d8bebf6df5', 'iEUcC6dVdj6aeUgwTvm0HPj-n_9RIEdslIVIsMVB0jU', '01a2cc12-3676-7305-9bd5-db09283c6c05', 0, 0, NULL, '2026-12-31 12:27:55.391+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '684c98b3-2714-441b-8741-3e8f2098ec60', 'qMxfHHNJfZ06bYFIyVOUTl8fL5jFZcaILyX9NgK-4Pk', '01a2cc12-3676-7305-9bd5-db09283c6c05', 1, 1, NULL, '2026-12-31 12:27:55.396+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '038e987a-e67e-4c38-b8c5-961f8f9ff917', 'jwErDEUgGLETWcvRsCsKQsyd8Ga7h27qE772ernT8UI', '01a2cc12-3676-7305-9bd5-db09283c6c05', 2, 3, NULL, '2026-12-31 12:27:55.4+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'deb61dbf-db6f-4970-98a5-8856a124d369', 'KE_5nrRFpurXSRlRaHFZbbDCby2eCJ7RRlavnPacEcU', '01a2cc12-3676-7305-9bd5-db09283c6c05', 4, 4, NULL, '2026-12-31 12:27:55.405+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '47b79b4a-75e1-43e5-9e4f-05cd77feee86', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cc12-36be-7197-bf8b-bc940cd96559', 0, 0, NULL, '2026-12-31 12:27:55.458+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'dbc71d3e-ff6f-42b0-b6fa-a5d568e6eaf9', 'T5kGtzMBjHu49e5YM9bhzlNHhBqDS5nG3g7b1wHjcY4', '01a2cc12-36be-7197-bf8b-bc940cd96559', 1, 1, NULL, '2026-12-31 12:27:55.463+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '85567bcb-5334-42c9-89ef-8ced940ea66c', 'pdbFe3trV336eOB10PNS3ntS5qwuwZ4jmFBpmmrb55o', '01a2cc12-36be-7197-bf8b-bc940cd96559', 2, 3, NULL, '2026-12-31 12:27:55.468+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'retry-0', 'NTzUZNRQRsUeUsZ_sdMsKi0A_U9DYVKwmemM1nMHveI', '01a2cc12-36be-7197-bf8b-bc940cd96559', 4, 4, NULL, '2026-12-31 12:27:55.479+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '6865b815-1628-49db-912f-bd8b118e64e6', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2cc12-3811-7499-812f-05c8f28a8f81', 0, 0, NULL, '2026-12-31 12:27:55.795+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '63b6d909-1b32-4eec-84b6-9ad9034ed16e', 'YiJSxAgC9CS8uNQL4DI-JE1axgt1alD3Prbc8vUpc3g', '01a2cc12-3811-7499-812f-05c8f28a8f81', 1, 1, NULL, '2026-12-31 12:27:55.8+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-3801-700b-b435-eb96578f9348', 'd09370b6-30d3-424b-9d73-2d535d3d5991', 'QNqvFG_O2NSDoOOwl7fuHy8kq1r133PFjAhw3_ArvXs', '01a2cc12-3811-7499-812f-05c8f28a8f81', 2, 3, NULL, '2026-12-31 12:27:55.807+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '78f2167c-4b7e-43b1-8202-02bddb6a9e02', 'n_j_K_lRUW-CzIrZ5l8FfehTZhN_3fiV_osShcbEs0g', '01a2cc12-3811-7499-812f-05c8f28a8f81', 4, 4, NULL, '2026-12-31 12:27:55.813+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '2d0a4149-135c-4cb1-b146-8f5e6f013bf3', 'n_j_K_lRUW-CzIrZ5l8FfehTZhN_3fiV_osShcbEs0g', '01a2cc12-3811-7499-812f-05c8f28a8f81', 5, 5, NULL, '2026-12-31 12:27:55.818+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '7bb5ee56-b37d-41ec-ba34-8ed79e3c4c95', 'n_j_K_lRUW-CzIrZ5l8FfehTZhN_3fiV_osShcbEs0g', '01a2cc12-3811-7499-812f-05c8f28a8f81', 6, 6, NULL, '2026-12-31 12:27:55.825+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-3801-700b-b435-eb96578f9348', '5e04ae05-14af-4e85-aef4-1aaaf6448907', 'n_j_K_lRUW-CzIrZ5l8FfehTZhN_3fiV_osShcbEs0g', '01a2cc12-3811-7499-812f-05c8f28a8f81', 7, 7, NULL, '2026-12-31 12:27:55.831+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-3801-700b-b435-eb96578f9348', 'c3116e02-b9f8-4b65-99a1-2a621c456e49', 'l9LYA1-Y4KqRUGP2B8Ly3zxSSrC_P722OsqRbOlwnv8', '01a2cc12-3811-7499-812f-05c8f28a8f81', 8, 8, NULL, '2026-12-31 12:27:55.839+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'c12eb05c-93ae-4c76-a52c-477c1c4b4547', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 0, 0, NULL, '2026-12-31 12:27:55.856+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '0ec39855-a3f1-4aa2-828b-40f4aec3fab2', '3OO7xuwFE_Ny-mcaxj7eW0StZAZx3vM77639o42hN6s', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 1, 1, NULL, '2026-12-31 12:27:55.862+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-3801-700b-b435-eb96578f9348', 'd7dd22f3-fb92-4834-9627-638c21c93b75', '7RwKy-dc75W5hSWFcE_RDskdLZIqkztGo_DbbipuAp4', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 2, 3, NULL, '2026-12-31 12:27:55.868+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'da9354b2-afd0-45de-9719-8fb4df71479f', 'lyTZFYpuU92SyknN25aPx1K2GEQbtAH_obxvwGlmBxM', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', 4, 4, NULL, '2026-12-31 12:27:55.874+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '6e06a15f-a6a0-4ff5-9836-389b3aea2165', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2cc12-3867-7291-9d8b-b328d856709c', 0, 0, NULL, '2026-12-31 12:27:55.884+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'a16881c6-97e5-4080-89fa-7e33ef912288', 'uGJnF2LggQ04tvqZbU_HbENcPGip_OsfNz4r2rcA_bs', '01a2cc12-3867-7291-9d8b-b328d856709c', 1, 1, NULL, '2026-12-31 12:27:55.89+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '92885e4f-6110-44f1-b29b-5cfcdb986d89', 'v0l9j37BFkBi0biuwRBRZcbt9-k1mgx2SZHVC7JwaHY', '01a2cc12-3867-7291-9d8b-b328d856709c', 2, 2, NULL, '2026-12-31 12:27:55.896+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '8916c391-2a39-4851-8351-96c71801c233', 'GHEhKc0uYHIRZepQAF-ZgB25NM2TRLqYKuKg2ltVaaE', '01a2cc12-3867-7291-9d8b-b328d856709c', 3, 4, NULL, '2026-12-31 12:27:55.902+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '17cc31ee-929b-40f5-92b7-3499d534146a', 'BdBhERReV-11TKOn1OH1V92JRQPtiEbziytH1C6bBHw', '01a2cc12-3867-7291-9d8b-b328d856709c', 5, 5, NULL, '2026-12-31 12:27:55.908+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '91d13b67-de6b-4eac-b84e-d93cd1275a63', 'd8NleXMnGToSrdc2avPM_kLkbncW4Ila5Z6nRKWB1ns', '01a2cc12-3867-7291-9d8b-b328d856709c', 6, 6, NULL, '2026-12-31 12:27:55.913+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '999ef2a3-2d1e-4318-8f41-5cf283aa42b2', 'PQSGnTTH44R7ZDx0uMR8V6uU7nXKDU01q6FmAfIdEKE', '01a2cc12-3867-7291-9d8b-b328d856709c', 7, 7, NULL, '2026-12-31 12:27:55.917+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '87720ef8-f529-41e1-9b26-82d0a0afde0b', '6zzWT58-t4sOFwS1YKEE04U2buyIRpeo8FSo1DocOtQ', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 22, 22, NULL, '2026-12-31 12:27:53.713+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '59c1b9c7-352e-4c8e-a692-3f8110a50d92', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 23, 23, NULL, '2026-12-31 12:27:53.719+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'fa23a705-1efd-432e-b832-c8e643acb8cc', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 24, 24, NULL, '2026-12-31 12:27:53.725+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'e8c698a3-65e7-4888-97be-6e0c6d80801d', '2vLWBh-k34irJ_KOpWbXfZHj-CdpM0gsOuBMsUpX3Tg', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 25, 25, NULL, '2026-12-31 12:27:53.729+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'f6415d78-2848-49ee-9602-a7b8b83ef80a', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 26, 26, NULL, '2026-12-31 12:27:53.734+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '1ecb4b9e-2d94-4896-a482-e3dc839b171f', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 27, 27, NULL, '2026-12-31 12:27:53.739+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '4c4f9011-31e5-4de8-b389-4e4152720c37', 'vSTH8uoRb65TGIhpjIS0yaSEvJzuV4tkI8bf8K20hYc', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 28, 28, NULL, '2026-12-31 12:27:53.744+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '64566bb4-c51b-41fd-a22a-53416c8a3a7a', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 29, 29, NULL, '2026-12-31 12:27:53.753+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '317d8d9b-ce75-4e39-8919-7e8a3894ee65', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 30, 30, NULL, '2026-12-31 12:27:53.767+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'b377bf40-d3b3-4e8b-9df2-9e32996af341', '2vLWBh-k34irJ_KOpWbXfZHj-CdpM0gsOuBMsUpX3Tg', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 31, 31, NULL, '2026-12-31 12:27:53.773+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '6961475f-15fc-415f-87a4-520cba048773', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 32, 32, NULL, '2026-12-31 12:27:53.78+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '2b61d6d5-f471-4fec-96a9-37e17f49fa5f', '0kMg8wTJjAinuNSx3JQ1BkcpR7bskd8MgDc3hOmbXgE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 33, 33, NULL, '2026-12-31 12:27:53.785+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '0d3092a3-aed8-4d5a-ba17-4d45d7a7ec52', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 34, 34, NULL, '2026-12-31 12:27:53.789+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'b31c13b6-75f9-4c39-830e-9343116de1a8', '-W7g3uvZm5EBjynn0ijmr-AiHj-pkxvbmKsla8PVlIw', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 35, 35, NULL, '2026-12-31 12:27:53.795+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '52efbbe4-d070-4578-8c5e-272c0c9ec590', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 36, 36, NULL, '2026-12-31 12:27:53.799+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '8f3b9ef2-e888-401f-a30a-2b48e1c368cd', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 37, 37, NULL, '2026-12-31 12:27:53.805+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '9331a90d-c7cb-4690-bf6e-5676dd26185f', 'AnIDm4OaE6CkkNWHSjw4pzy9kM1jcTB0D1zGzH7EcuE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 38, 38, NULL, '2026-12-31 12:27:53.809+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '38d4f444-a710-4c42-aef6-96b45d409a90', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 39, 39, NULL, '2026-12-31 12:27:53.814+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '57dd1c0b-177d-4f4b-ba51-dc6a28551e4c', 'q6AD7jMKaGV7AZhuu-PJob9C9X3i4imD0mNbfLxZx5c', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 40, 40, NULL, '2026-12-31 12:27:53.82+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '366d8416-9ba7-4b45-b1b7-4d155101c48e', 'aB2UTTPU4z6tPC_-juOj9ZbCRE9K_UsGWx9WyBQEC5w', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 41, 41, NULL, '2026-12-31 12:27:53.825+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '99d4c7cb-19bc-4678-bb28-d05ad31a860f', 'AAcaBKiuPJUNeeuIbwXaelB99sLT5s7-w7CvsZeqOHE', '01a2cc12-2f50-73de-8511-a70cacacdb3f', 42, 42, NULL, '2026-12-31 12:27:53.83+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'a0400330-0e9b-42ca-8242-f5435883b658', '42-dz4zutlUr9bdhxD9qeBLYceOlrwGJGlcHN7Y0wV0', '01a2cc12-2f50-73de-8511-ab464d9de53b', 1, 1, NULL, '2026-12-31 12:27:53.838+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2f09-7534-99e0-482ea84887c6', '6a167c8e-f5fa-46eb-a877-9870c019b973', 'BW-rkK4vwx6oWJ_NSyYUOqbEwOoR7-IVzJat7NfZi2U', '01a2cc12-2f50-73de-8511-ab464d9de53b', 2, 3, NULL, '2026-12-31 12:27:53.844+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '36d36727-b58f-4ffe-af2f-cdf85df47f55', '9mv7p4AO-M0tVvXf1XboK02aCKnzOkLKyWIHOZ2gRkU', '01a2cc12-2f50-73de-8511-ab464d9de53b', 4, 4, NULL, '2026-12-31 12:27:53.85+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'd53dda23-89a4-4687-9f4d-7927ac7da2f4', 'KE_5nrRFpurXSRlRaHFZbbDCby2eCJ7RRlavnPacEcU', '01a2cc12-3676-7305-9bd5-db09283c6c05', 6, 6, NULL, '2026-12-31 12:27:55.423+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '96f837af-5f2c-4b36-a985-b218779ccb14', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2cc12-3088-71d8-aa9b-8c20a9b42618","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T12:27:53.863Z","endedAt":null},"createdAt":"2026-12-31T12:27:53.863Z","closedAt":null}', '2026-12-31 12:27:53.859+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'e5e23e86-9d79-4808-a49c-19ac5b92c85a', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2cc12-30ad-76e3-91b6-9a1164d47450"', '2026-12-31 12:27:53.898+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '15826269-5b0b-4d6c-a7f1-25eeec7943dc', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2cc12-30cd-7343-a1a2-2d0006b446a3"', '2026-12-31 12:27:53.925+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', 'a97f66f5-3ebc-430a-b533-d21d812c58e3', 'S11vr7-Lnq9AkWI3nj_7jClxgwEKBK154v_fDyb0N8U', '01a2cc12-30fc-766a-b171-0b3998ee348b', 0, 1, NULL, '2026-12-31 12:27:53.985+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30cd-7343-a1a2-2d0006b446a3', 'd2b80213-5311-4207-81d6-2917a1656aa9', 'S11vr7-Lnq9AkWI3nj_7jClxgwEKBK154v_fDyb0N8U', '01a2cc12-30fc-766a-b171-0b3998ee348b', 2, 3, NULL, '2026-12-31 12:27:54.019+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', 'd83a5a70-3247-4c18-986b-affffe311d33', 'S11vr7-Lnq9AkWI3nj_7jClxgwEKBK154v_fDyb0N8U', '01a2cc12-324c-765f-ba9f-8482ab7c81ae', 0, 1, NULL, '2026-12-31 12:27:54.319+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'a1fd4447-cbed-4101-a189-c9c8af944610', 'oclUWHaphgKyat6PExGYqwkWK3N59c6jp6n45R1dwAE', NULL, NULL, NULL, '{"id":"01a2cc12-366e-7783-add7-4269bfb62e04","name":"League","url":"http://127.0.0.1:36841","key":"RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30","thumbprint":"_AKJZa1qS95_yibF8qdUQV0EkUKh4IilTCVEiY1aJjs","isDefault":false,"createdAt":"2026-12-31T12:27:55.374Z","retiredAt":null}', '2026-12-31 12:27:55.373+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2cc12-36db-70c6-8aec-cf1599dcb5d2","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T12:27:55.483Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 12:27:55.486+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '1d1925ee-bcea-4232-82e5-25aaafa66bd7', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2cc12-37ee-71f1-87a0-88bf773ec4ac"', '2026-12-31 12:27:55.755+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cc12-2604-750f-ade0-a706eeb32dbe', '2451acec-1915-44a6-a074-65d0df9a5224', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2cc12-3801-700b-b435-eb96578f9348"', '2026-12-31 12:27:55.775+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'doM5Mlr_9b-JYz6S', '4338fd6c60fe1fd06ffaa1c3bf7f5087', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:51.756+00', 'PLAYING', 6, '4a987331cc93db37283e32dce7b54a031b29699f1fbe3cb7325890232a3a85c3', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"7f066a4ad74e5013f9740edc77efed8fe62803f80546b3672cafb165c624808c","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,2,0,2,3,2]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-2843-773b-a54e-5baa850c0dab","head":{"seq":6,"hash":"4a987331cc93db37283e32dce7b54a031b29699f1fbe3cb7325890232a3a85c3","at":"2026-12-31T12:27:51.836Z"},"status":"PLAYING","departed":[],"mix":"672ae6e81639f97eb8d13bef4429f21a7411d79b98eefb559c4931973c98bbd6","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[6,4,1,5],"kept":[5,5],"diceLeft":4,"turnPoints":100,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:51.836Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'bher-7psMG9ow77P', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', '01a2cc12-25fe-729f-b700-2adcf798a794', 'ship-captain-crew', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'EBETLNhTPSZIbR96', '94b4052927637cc33f0f42e81c9b7dfe', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:51.853+00', 'PLAYING', 6, '58e74945de8981931218da5c554888f0c8adcf7b79b1020934b9a1dd413e5c89', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"b5dbc5f08f1134e975e3dd29170aa9437440328266a7e09408817d641fb74d7f","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,1,3,0,3,2]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-28ac-701e-b085-8c1fa718d38d","head":{"seq":6,"hash":"58e74945de8981931218da5c554888f0c8adcf7b79b1020934b9a1dd413e5c89","at":"2026-12-31T12:27:51.898Z"},"status":"PLAYING","departed":[],"mix":"493443a52e82e8eb2eace0578beef2a92f0dd7dfa1b209ce9b36385de945927b","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5],"dice":[1,6,3],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T12:27:51.898Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'XtIYJJPS1JHdy4KB', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', '01a2cc12-25fe-729f-b700-2adcf798a794', 'slam', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'WVROhYbCWkz6kK_3', '86339c842ca6a1c611853cd20ef4c0d0', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:51.914+00', 'PLAYING', 6, '3ce7257b530d302c266c24516af543cc2f842de5ccb4c762c1a55575aa113eed', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"22f142bbca8ba1cb8439a43b9bd99ffc66f6ee96efb12c8e017ab9f763b14522","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,1,0,0,2,1]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-28e9-77cf-9be9-b0944fd81a9d","head":{"seq":6,"hash":"3ce7257b530d302c266c24516af543cc2f842de5ccb4c762c1a55575aa113eed","at":"2026-12-31T12:27:51.961Z"},"status":"PLAYING","departed":[],"mix":"694be08886076a821336ce5aa183a2da596c493921051ca002f1ee0b76927d14","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[2,0],"places":[null,null],"ending":null,"state":{"slamNumber":1,"dice":[5,1,2],"rolledBy":0,"turnRolls":2,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T12:27:51.961Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '4MH9WsmUWlemIGKT', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'Y16HUnLfBTwO1zN8', 'fdf37f2fa447c08190fcebc6b55c3074', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:51.98+00', 'FINISHED', 6, '9e31d80b5215ffeb74cd74fd02934469752e2d40eeba1964368c4054780ba9bd', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"4aa34df1b5a92079559ceb79e5f3f1984f7953840dff081dd5da573337143152","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[6,3,5,4,2,4]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,1,1,0,5,5]}],"id":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","head":{"seq":6,"hash":"9e31d80b5215ffeb74cd74fd02934469752e2d40eeba1964368c4054780ba9bd","at":"2026-12-31T12:27:52.036Z"},"status":"FINISHED","departed":[],"mix":"1960bf0ea3e9fa857ddb37a60aa4a36cbec90d00daf46e3592213e89bb4b0516","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[25,5],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":25,"place":1},{"seats":[1],"throwers":[1],"score":5,"place":2}],"lastThrow":{"seat":0,"inRing":[1,1,2,4],"outside":[3,5]}}},"waitingSince":"2026-12-31T12:27:52.036Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, '2CtXCeSoz5RVYBKn', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, '1l6grRtLYD_lAPmg', '07b4619502749993a1d50f1e39066be0', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.045+00', 'PLAYING', 5, '47420ee9a7dc6c810ff2a02645998bc0ddd06abd263008d83ff390dd0a625ef3', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"a03d2e409d1fd5147bdc7dd07c466fbfcbfab0b0efbd73ffd02ab8b3b7721ed8","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,2,1,3,2,3]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,3,1,0,1,4]}],"id":"01a2cc12-296c-7018-99d4-38a127354f6c","head":{"seq":5,"hash":"47420ee9a7dc6c810ff2a02645998bc0ddd06abd263008d83ff390dd0a625ef3","at":"2026-12-31T12:27:52.069Z"},"status":"PLAYING","departed":[],"mix":"25b7b5c0f23e10c4beec9b98a3402f9ad2843586900bde38379b4c6102facd7a","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[2,2],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":2,"place":null},{"seats":[1],"throwers":[1],"score":2,"place":null}],"lastThrow":{"seat":1,"inRing":[1,1],"outside":[2,2,6,2]}}},"waitingSince":"2026-12-31T12:27:52.069Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '3ehBQAVtFJMuggeT', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', '01a2cc12-25fe-729f-b700-2adcf798a794', 'whamee', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'Uf87IBWm6yyRN8wy', '2ef496d833e715d8cb403292a19ac168', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.082+00', 'PLAYING', 6, 'f58f309ba5910c6588f9683af61fc07104fa95dd796a49ffd91265f131cd8a86', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"6a4de5a3af5f8f26e66ec6e5142c1bc87a5e524aeb4006e50443f7fa3195b520","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,1,0,2,0,0]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,2,1,1,0,0]}],"id":"01a2cc12-2992-7350-8c0e-2138967da3da","head":{"seq":6,"hash":"f58f309ba5910c6588f9683af61fc07104fa95dd796a49ffd91265f131cd8a86","at":"2026-12-31T12:27:52.127Z"},"status":"PLAYING","departed":[],"mix":"7d4b68f7e312cf6adc9419538b717a489ddb144c082cba08b4fdc4ecee811464","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[8,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[4,2,3,1,2],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":8,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T12:27:52.127Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'TGL6251vyWg68nyQ', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'npicfoyO_zq4tuxC', '8cb006c746375a149e629d976dc9ef0e', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.137+00', 'PLAYING', 4, '65e6a6c0501ddb9f9a4b11df78ee09900b1899f22968d93935da38608e11529c', '2027-01-30 12:27:52.156+00', '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"2d26511e1b45c0bc38c46d957444e0d58d634155474c81fa0819d52b6b22ca4b","moveSeconds":2592000,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,2,2,1,0]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-29c7-7525-917a-e5b2e3e97883","head":{"seq":4,"hash":"65e6a6c0501ddb9f9a4b11df78ee09900b1899f22968d93935da38608e11529c","at":"2026-12-31T12:27:52.156Z"},"status":"PLAYING","departed":[],"mix":"b3e3eb48597d29746746b1fe28397e1286c51796e5c1100279b74d7624aeacb6","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[4,3,4,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:52.156Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'f7_t1yMnIbh9GGEq', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'FDaEFSboWmEXWUxb', NULL, NULL, NULL, NULL, NULL, '2026-12-31 12:27:52.163+00', 'PLAYING', 6, '3b2a3cd4dc38705b86b6af9abb6ec65926ab66c348e27761257820d91ab33dfb', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-29e3-7068-bad7-b8d41d427131","head":{"seq":6,"hash":"3b2a3cd4dc38705b86b6af9abb6ec65926ab66c348e27761257820d91ab33dfb","at":"2026-12-31T12:27:52.212Z"},"status":"PLAYING","departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:52.212Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '4y6xcd9aNV-wke_r', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', '01a2cc12-25fe-729f-b700-2adcf798a794', 'slam', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'mQWsWWgtnaa0Ndbm', 'eed18320b3c18867f94d0e5d7e882f54', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.288+00', 'VOID', 5, '804401bcc20e760ec69680b4c01a0179f78f6fc5dcee1ba043994647d6f58271', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"9aa4f17a904fa464ed345cf023d7789772c1bbe6340358f5760c95bc6ab4346f","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,1,0,0,0]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-2a5f-7736-bb26-bec243b92649","head":{"seq":5,"hash":"804401bcc20e760ec69680b4c01a0179f78f6fc5dcee1ba043994647d6f58271","at":"2026-12-31T12:27:52.310Z"},"status":"VOID","departed":[],"mix":"433d8cb4f10f92f22aef18c788b36cab427b204123123e23aea0c68102339161","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":3,"dice":[3],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T12:27:52.304Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, 'H9Ggx0bKEeVpwhvY', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PUBLIC', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, NULL, 'e7f155d1dec270d674d845f0acbd0306', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.23+00', 'FINISHED', 7, '341355397d38a7099f0748dd8e53680750178d9ef5e0a82a427704c7e21d3821', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"1271e014bbc1d271c4b9ad8ac518f659b45e6d776e878032a6146ce36f9526b8","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[6,1,4,5,4,4]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,0,3,2,3,3]}],"id":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","head":{"seq":7,"hash":"341355397d38a7099f0748dd8e53680750178d9ef5e0a82a427704c7e21d3821","at":"2026-12-31T12:27:52.792Z"},"status":"FINISHED","departed":[],"mix":"cb83332c111423df9d7f718102f3b479fa9bc2f558db6358b31d0c6333ac4965","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[31,13],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":31,"place":1},{"seats":[1],"throwers":[1],"score":13,"place":2}],"lastThrow":{"seat":0,"inRing":[6,4,5],"outside":[4,4,1]}}},"waitingSince":"2026-12-31T12:27:52.279Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'nKUMyh-i5eoSE9MS', '90b41917aa6cebec4937a5d6bfc56352', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:52.319+00', 'LOBBY', 1, '5360623fbc5c8714091aaac8d6e9581fb1c00854bf037de40b169eed621b57fc', '2027-01-01 12:27:52.326+00', '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"6245409bbda2c3d8eb1cb2e8fbb87330afbe4646b8f105bd5a4343b086e1a7b3","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2","head":{"seq":1,"hash":"5360623fbc5c8714091aaac8d6e9581fb1c00854bf037de40b169eed621b57fc","at":"2026-12-31T12:27:52.326Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'stDHX25vS-l74pLG', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'b17c32c8dfc5d67a05394ce11f2ecf4c', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:53.559+00', 'PLAYING', 4, '6b25c937d7efc0666861ab94d7099040264370b0fc1540d7914a8743b959dea1', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":"01a2cc12-2efb-7602-af00-e66151f46200","table":"01a2cc12-2f50-73de-8511-a0afda36b43b","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"76fe230721834deef182ce1efb490a1c1d657bb04069852f58c8f42137aefe8a","moveSeconds":null,"missedTurns":2,"players":["01a2cc12-2790-71b1-944a-3f93777513a0","01a2cc12-2f09-7534-99e0-482ea84887c6"]},"seats":[{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,2,0,1,1,2]},{"player":"01a2cc12-2f09-7534-99e0-482ea84887c6","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-2f50-73de-8511-ab464d9de53b","head":{"seq":4,"hash":"6b25c937d7efc0666861ab94d7099040264370b0fc1540d7914a8743b959dea1","at":"2026-12-31T12:27:53.848Z"},"status":"PLAYING","departed":[],"mix":"2ee27e16cc47115b063134fcb981158118a1f55c71e331e1af0d6eea2c074ca7","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,4,5,2,6,6],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:53.848Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'WOQcufFXxeOKdksC', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'dba069eabed808d686b28edc08c1bb72', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:53.555+00', 'FINISHED', 42, '772ede89d8e14a689caea446117d1c5d928787ef4b90e786e71ca3c8336cfb83', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":"01a2cc12-2efb-7602-af00-e66151f46200","table":"01a2cc12-2f50-73de-8511-9dbc97d3bb01","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"4f853a864ef4f568469b5710591f85c39ea451689bb116d114f023cce953c107","moveSeconds":null,"missedTurns":2,"players":["01a2cc12-274d-71f8-a833-4e5e45be027b","01a2cc12-2f1d-7192-8142-3db94f7bc2c4"]},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[7,7,4,11,10,12]},{"player":"01a2cc12-2f1d-7192-8142-3db94f7bc2c4","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[4,5,9,11,3,5]}],"id":"01a2cc12-2f50-73de-8511-a70cacacdb3f","head":{"seq":42,"hash":"772ede89d8e14a689caea446117d1c5d928787ef4b90e786e71ca3c8336cfb83","at":"2026-12-31T12:27:53.828Z"},"status":"FINISHED","departed":[],"mix":"fc7401427b38f1112f1a9a5f32480fd9a215b5f527f6d99116fd83b13df900d0","rollsUsed":18,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[1700,1050],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":1}},"waitingSince":"2026-12-31T12:27:53.828Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'CwowCI5ck2_uACT7', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'qouHRUpOjXAbYnCd', 'b7319d1fb01cfd469056252d803ca6dc', 'rollbook/2:Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:55.389+00', 'FINISHED', 7, 'f6561ddbefb3412ee0c40f10e68ac51bcd47f817c0714df6628fc2fa9de6adca', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"74777060a21c7099ad0ffd60c4e13592b3746519daedba5fff72267f3754db10","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"E35ufyPKUASiYM2rRxt_1YXa8R-sr32WC9Xmg5CNLb8","witnesses":[{"key":"RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30","commitment":"421e09006af43aa9aa32fe6a825d62659ced41c781c46dca53837b08903ef659"}]},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,2,2,3,4,0]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,4,1,2,2,0]}],"id":"01a2cc12-3676-7305-9bd5-db09283c6c05","head":{"seq":7,"hash":"f6561ddbefb3412ee0c40f10e68ac51bcd47f817c0714df6628fc2fa9de6adca","at":"2026-12-31T12:27:55.430Z"},"status":"FINISHED","departed":[],"mix":"2827a762b9de665727dfb04fa9773414630faafdb83e8020b5241bd9f2304373","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[13,23],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":13,"place":2},{"seats":[1],"throwers":[1],"score":23,"place":1}],"lastThrow":{"seat":1,"inRing":[3,5,4,4,2,5],"outside":[]}}},"waitingSince":"2026-12-31T12:27:55.430Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, '9xKBkdjSFsAbDRmQ', false, NULL, NULL, '{}', '{01a2cc12-366e-7783-add7-4269bfb62e04}');
INSERT INTO public."Match" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-274d-71f8-a833-4e5e45be027b', 2, NULL, true, 'Xq3kSAs1p9Vltaxw', '273d1a2c84879642f0ee0ae6a7cf0fac', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:55.456+00', 'PLAYING', 4, '45f87843dd7eb6cd77b04d0c80487b282d7ca4e6b74ba47bc90ab81592c547a3', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"db0eaaa49c99ff1aa405ad57396a8752e54d6a9a329457456a29401969d347eb","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-274d-71f8-a833-4e5e45be027b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,2,0,0,2]},{"player":"01a2cc12-2790-71b1-944a-3f93777513a0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-36be-7197-bf8b-bc940cd96559","head":{"seq":4,"hash":"45f87843dd7eb6cd77b04d0c80487b282d7ca4e6b74ba47bc90ab81592c547a3","at":"2026-12-31T12:27:55.477Z"},"status":"PLAYING","departed":[],"mix":"3067c4a897bab4a07c18a462a417fe5140b7095c6ef77683ff30c411032bda0d","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[3,1,2,6,6,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:55.477Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'zNiYm81R9XW1O4mj', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'UsGWAn-yKbZNFzmk', 'fa0fc1880cc3e3edc2c5a47478b9c992', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:53.982+00', 'FINISHED', 6, '889b296851efcca45841b4c48eae5616f80b37b2d3e20f221802e333bc1b95df', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"9baef4622de2c1780bb397b8349d7e3e191b35775d96f96d964fe6428c5dbc23","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-30ad-76e3-91b6-9a1164d47450","seedHash":null,"bot":null,"missed":0,"faces":[8,1,5,3,3,4]},{"player":"01a2cc12-30cd-7343-a1a2-2d0006b446a3","seedHash":null,"bot":null,"missed":0,"faces":[2,3,2,1,2,2]}],"id":"01a2cc12-30fc-766a-b171-0b3998ee348b","head":{"seq":6,"hash":"889b296851efcca45841b4c48eae5616f80b37b2d3e20f221802e333bc1b95df","at":"2026-12-31T12:27:54.061Z"},"status":"FINISHED","departed":[],"mix":"88c13b61b2ced047d4b3562454e3fb961b2336ceac983ff1d6a82c753b2b5f7b","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[30,10],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":30,"place":1},{"seats":[1],"throwers":[1],"score":10,"place":2}],"lastThrow":{"seat":0,"inRing":[1,1,6,4],"outside":[1,4]}}},"waitingSince":"2026-12-31T12:27:54.061Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2cc12-3088-71d8-aa9b-8c20a9b42618', 'RgSCfcGPrdeSdSi4', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-324c-765f-ba9f-8482ab7c81ae', '01a2cc12-25fe-729f-b700-2adcf798a794', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'Gag2CEP-jAuSG3H-', '58a690502af08de3613f14ad8a84228a', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:54.317+00', 'LOBBY', 1, '8b872ec81024a6843700b66dc6c65298eade58b6e27b123542a17d9437455eec', '2027-01-01 12:27:54.318+00', '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"9dccd483c0c59fa41efe72c8344785e95cc2c15371d72739666d1a419b8e94bd","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-30ad-76e3-91b6-9a1164d47450","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-324c-765f-ba9f-8482ab7c81ae","head":{"seq":1,"hash":"8b872ec81024a6843700b66dc6c65298eade58b6e27b123542a17d9437455eec","at":"2026-12-31T12:27:54.318Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2cc12-3088-71d8-aa9b-8c20a9b42618', 'kLI2sWMAScUHQpfe', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', '01a2cc12-25fe-729f-b700-2adcf798a794', 'ship-captain-crew', 'PRIVATE', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 2, NULL, true, 'PfZpiUxvLt-2vXCh', '65fff8147a28a944b327f01b0454e31f', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:55.793+00', 'FINISHED', 8, 'ac819e3846b3683a25d50674a2e47b531413f8541385aac47a78fbe4e28bea7e', NULL, '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"5210e924d86b9467a2bec8cfef20b37f58d7d4f88a7100d728580aa84baee18e","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[2,0,4,3,4,2]},{"player":"01a2cc12-3801-700b-b435-eb96578f9348","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,2,1,1,1]}],"id":"01a2cc12-3811-7499-812f-05c8f28a8f81","head":{"seq":8,"hash":"ac819e3846b3683a25d50674a2e47b531413f8541385aac47a78fbe4e28bea7e","at":"2026-12-31T12:27:55.836Z"},"status":"FINISHED","departed":[],"mix":"409ec6f492b9c57dc298310dfada393fde599c232b85ebee5b069a4d7e4c39c4","rollsUsed":4,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,1],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6],"dice":[3,1,6,4],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[3,3],"cargo":6}],"lastRound":{"turns":[{"seat":0,"setAside":[6],"dice":[3,1,6,4],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[3,3],"cargo":6}],"winner":1},"potsWon":1,"chips":[-1,1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T12:27:55.836Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'MrVND_xv6qqBMbOE', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', '01a2cc12-25fe-729f-b700-2adcf798a794', 'whamee', 'PRIVATE', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 2, NULL, true, 'GFnl4C7bR3qcH1Tr', 'd273e5c7bdfd0e2d42e2c33fd1686906', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:55.845+00', 'PLAYING', 4, '68b2138bd80fd849a05d1bb35b87b8546b666928e21f1aa5d470b7619b22f0f1', '2026-12-31 12:27:57.872+00', '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"13099462e433814860998ca3c5a5cc0aaeacb7bc111ebfa2fce3127b4473bd96","moveSeconds":2,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,0,0,0,2,3]},{"player":"01a2cc12-3801-700b-b435-eb96578f9348","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-3845-77b5-8f00-a6a60be7f0c2","head":{"seq":4,"hash":"68b2138bd80fd849a05d1bb35b87b8546b666928e21f1aa5d470b7619b22f0f1","at":"2026-12-31T12:27:55.872Z"},"status":"PLAYING","departed":[],"mix":"7d47c17a7d7cdccf1808e154c88906ba75fece9415e5c5004663b1849c2b57d3","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[5,5,6,6,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T12:27:55.872Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'Sbcoo0Psf0TDPlpz', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', '01a2cc12-25fe-729f-b700-2adcf798a794', 'greedy', 'PRIVATE', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 3, NULL, true, 'K7P_KGkquHEBB5o-', '1d5c0732d4e4fabe115a6dadfec40f78', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, NULL, NULL, '2026-12-31 12:27:55.882+00', 'PLAYING', 7, 'b6d0c40990d8a13af9af714bacb3769e1b3f7884d90d196f846a933a29e4832c', '2026-12-31 12:27:55.915+00', '{"setup":{"app":"01a2cc12-25fe-729f-b700-2adcf798a794","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"94b4ef493ec43c178f10ec08107d9650d28172bdd38f42eb4ee8c746e5540077","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cc12-37ee-71f1-87a0-88bf773ec4ac","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,0,0,3,2,1]},{"player":"01a2cc12-3877-7730-84cf-66bfe2b5e711","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2cc12-387d-70f1-a463-78d73fff9c3a","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cc12-3867-7291-9d8b-b328d856709c","head":{"seq":7,"hash":"b6d0c40990d8a13af9af714bacb3769e1b3f7884d90d196f846a933a29e4832c","at":"2026-12-31T12:27:55.915Z"},"status":"PLAYING","departed":[],"mix":"ca22b0c13248a11540caa9a02b7b9535b0ac1ff047114c31e9f21437fc9beded","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[500,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":500,"diceLeft":1},"zilches":[0,0,0],"opened":[true,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T12:27:55.915Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'pFjwmuKjXSuO0YjP', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2843-773b-a54e-5baa850c0dab', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-28ac-701e-b085-8c1fa718d38d', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-28e9-77cf-9be9-b0944fd81a9d', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-292a-709c-8f7f-27ee2edb29d9', '01a2cc12-2790-71b1-944a-3f93777513a0', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-296c-7018-99d4-38a127354f6c', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2992-7350-8c0e-2138967da3da', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-29c7-7525-917a-e5b2e3e97883', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-29e3-7068-bad7-b8d41d427131', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2a5f-7736-bb26-bec243b92649', '01a2cc12-2790-71b1-944a-3f93777513a0', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2a7e-755a-b94b-8d4d8e6b34a2', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2a25-72b3-9c35-56b55c0e27b4', '01a2cc12-2790-71b1-944a-3f93777513a0', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2f50-73de-8511-a70cacacdb3f', '01a2cc12-2f1d-7192-8142-3db94f7bc2c4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-2f50-73de-8511-ab464d9de53b', '01a2cc12-2f09-7534-99e0-482ea84887c6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30ad-76e3-91b6-9a1164d47450', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30cd-7343-a1a2-2d0006b446a3', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-324c-765f-ba9f-8482ab7c81ae', '01a2cc12-30ad-76e3-91b6-9a1164d47450', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-2790-71b1-944a-3f93777513a0', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', '01a2cc12-274d-71f8-a833-4e5e45be027b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-36be-7197-bf8b-bc940cd96559', '01a2cc12-2790-71b1-944a-3f93777513a0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3811-7499-812f-05c8f28a8f81', '01a2cc12-3801-700b-b435-eb96578f9348', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3845-77b5-8f00-a6a60be7f0c2', '01a2cc12-3801-700b-b435-eb96578f9348', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cc12-3867-7291-9d8b-b328d856709c', '01a2cc12-37ee-71f1-87a0-88bf773ec4ac', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (69, 'match.started', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3811-7499-812f-05c8f28a8f81', '{}', 0, '2026-12-31 12:27:55.807+00', '2026-12-31 12:27:55.807+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (70, 'match.turn', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3811-7499-812f-05c8f28a8f81', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2cc12-37ee-71f1-87a0-88bf773ec4ac", "tournamentId": null}', 0, '2026-12-31 12:27:55.807+00', '2026-12-31 12:27:55.807+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (71, 'match.turn', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3811-7499-812f-05c8f28a8f81', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2cc12-3801-700b-b435-eb96578f9348", "tournamentId": null}', 0, '2026-12-31 12:27:55.825+00', '2026-12-31 12:27:55.825+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (72, 'match.ended', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3811-7499-812f-05c8f28a8f81', '{}', 0, '2026-12-31 12:27:55.839+00', '2026-12-31 12:27:55.839+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (73, 'match.started', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', '{}', 0, '2026-12-31 12:27:55.868+00', '2026-12-31 12:27:55.868+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (74, 'match.turn', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3845-77b5-8f00-a6a60be7f0c2', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T12:27:57.866Z", "playerId": "01a2cc12-37ee-71f1-87a0-88bf773ec4ac", "tournamentId": null}', 0, '2026-12-31 12:27:55.868+00', '2026-12-31 12:27:55.868+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (75, 'match.started', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3867-7291-9d8b-b328d856709c', '{}', 0, '2026-12-31 12:27:55.902+00', '2026-12-31 12:27:55.902+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (76, 'match.turn', '01a2cc12-25fe-729f-b700-2adcf798a794', '01a2cc12-3867-7291-9d8b-b328d856709c', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2cc12-37ee-71f1-87a0-88bf773ec4ac", "tournamentId": null}', 0, '2026-12-31 12:27:55.902+00', '2026-12-31 12:27:55.902+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Zoë', 'Zoë', '2026-12-31 12:27:51.505+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', '01a2cc12-25fe-729f-b700-2adcf798a794', 'O’Brien', 'O’Brien', '2026-12-31 12:27:51.573+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-2ac9-727f-a7c1-3794474d2f5b', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Erased player', NULL, '2026-12-31 12:27:52.394+00', '2026-12-31 12:27:52.48+00', '2026-12-31 12:27:52.419+00', false, NULL, '2026-12-31 12:27:57.479+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-2f09-7534-99e0-482ea84887c6', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Gus', 'Gus', '2026-12-31 12:27:53.482+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-2f1d-7192-8142-3db94f7bc2c4', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Hal', 'Hal', '2026-12-31 12:27:53.502+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Kit', 'Kit', '2026-12-31 12:27:53.902+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-30cd-7343-a1a2-2d0006b446a3', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Lu', 'Lu', '2026-12-31 12:27:53.934+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-37ee-71f1-87a0-88bf773ec4ac', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Ivy', 'Ivy', '2026-12-31 12:27:55.759+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cc12-3801-700b-b435-eb96578f9348', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Jo', 'Jo', '2026-12-31 12:27:55.778+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'slam', '01a2cc12-25fe-729f-b700-2adcf798a794', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'slam', '01a2cc12-25fe-729f-b700-2adcf798a794', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', 'snake-eyes', '01a2cc12-25fe-729f-b700-2adcf798a794', 1, 1, 30, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{8,1,5,3,3,4}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-30cd-7343-a1a2-2d0006b446a3', 'snake-eyes', '01a2cc12-25fe-729f-b700-2adcf798a794', 1, 0, 10, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{2,3,2,1,2,2}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-274d-71f8-a833-4e5e45be027b', 'snake-eyes', '01a2cc12-25fe-729f-b700-2adcf798a794', 3, 1, 25, 22.22746139002524, 7.582139379049059, -0.518956747121937, '{13,6,11,12,10,8}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cc12-2790-71b1-944a-3f93777513a0', 'snake-eyes', '01a2cc12-25fe-729f-b700-2adcf798a794', 3, 2, 23, 27.77253860997476, 7.582139379049059, 5.026120472827582, '{4,5,5,4,10,8}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('0baff434-12e6-4426-881c-253646c539fa', '2026-12-31 12:28:04.219+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('0baff434-12e6-4426-881c-253646c539fa', '50', 1, '{01a2cc12-30ad-76e3-91b6-9a1164d47450}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2cc12-3088-71d8-aa9b-8c20a9b42618', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 12:27:53.863+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2cc12-3088-71d8-aa9b-8c20a9b42618', '01a2cc12-30cd-7343-a1a2-2d0006b446a3', '01a2cc12-30fc-766a-b171-0b3998ee348b', false, 0, '2026-12-31 12:27:54.014+00', '2026-12-31 12:27:54.014+00');
INSERT INTO public."QueueSeat" VALUES ('01a2cc12-3088-71d8-aa9b-8c20a9b42618', '01a2cc12-30ad-76e3-91b6-9a1164d47450', '01a2cc12-324c-765f-ba9f-8482ab7c81ae', true, 3.437685252509457, '2026-12-31 12:27:54.315+00', '2026-12-31 12:27:54.315+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', '01a2cc12-2e3f-74b0-8090-ff9a76c55900', 3, '[{"place": null, "score": 0, "entrantId": "01a2cc12-2d46-7600-827c-9ce912f989da"}, {"place": null, "score": 1000, "entrantId": "01a2cc12-2d46-7600-827c-a9587fb199cc"}, {"place": null, "score": 2000, "entrantId": "01a2cc12-2d47-75cc-a71e-befe0fa00cb3"}]', 'ORGANISER', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.309+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', '01a2cc12-2e3f-74b0-8091-01eb0b46d718', 4, '[{"place": null, "score": 50, "entrantId": "01a2cc12-2d46-7600-827c-a1c2831665ef"}, {"place": null, "score": 1050, "entrantId": "01a2cc12-2d46-7600-827c-a4e3d460382b"}, {"place": null, "score": 2050, "entrantId": "01a2cc12-2d47-75cc-a71e-c07679949cac"}]', 'ORGANISER', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.341+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', '01a2cc12-2e3f-74b0-8090-ff9a76c55900', 5, '[{"place": null, "score": 100, "entrantId": "01a2cc12-2d46-7600-827c-9ce912f989da"}, {"place": null, "score": 1100, "entrantId": "01a2cc12-2d46-7600-827c-a9587fb199cc"}, {"place": null, "score": 2100, "entrantId": "01a2cc12-2d47-75cc-a71e-befe0fa00cb3"}]', 'ORGANISER', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.36+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', '01a2cc12-2f50-73de-8511-9dbc97d3bb01', 3, '[{"place": 1, "score": 1700, "entrantId": "01a2cc12-2f3c-72a9-a8a4-3541e036387d"}, {"place": 2, "score": 1050, "entrantId": "01a2cc12-2f3d-7730-8a8c-12998dfb868d"}]', 'MATCH', NULL, '2026-12-31 12:27:53.926+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2cc12-3088-71d8-aa9b-9387436b5655', '01a2cc12-3088-71d8-aa9b-8c20a9b42618', 1, 'Season 1', '2026-12-31 12:27:53.863+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-3088-71d8-aa9b-9387436b5655');
INSERT INTO public."SeasonMatch" VALUES ('01a2cc12-324c-765f-ba9f-8482ab7c81ae', '01a2cc12-3088-71d8-aa9b-9387436b5655');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2cc12-30ad-76e3-91b6-9a1164d47450', '01a2cc12-3088-71d8-aa9b-9387436b5655', '01a2cc12-25fe-729f-b700-2adcf798a794', 1, 1, 30, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{8,1,5,3,3,4}');
INSERT INTO public."SeasonRecord" VALUES ('01a2cc12-30cd-7343-a1a2-2d0006b446a3', '01a2cc12-3088-71d8-aa9b-9387436b5655', '01a2cc12-25fe-729f-b700-2adcf798a794', 1, 0, 10, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{2,3,2,1,2,2}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30ad-76e3-91b6-9a1164d47450', '01a2cc12-3088-71d8-aa9b-9387436b5655', 1, 30, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2cc12-30fc-766a-b171-0b3998ee348b', '01a2cc12-30cd-7343-a1a2-2d0006b446a3', '01a2cc12-3088-71d8-aa9b-9387436b5655', 2, 10, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', 'E35ufyPKUASiYM2rRxt_1YXa8R-sr32WC9Xmg5CNLb8', '2026-12-31 12:27:50.854+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('9df5f3bfc5b6fb271504717ddcb9dbd8e6d58b957c98c0446e7c526b40e0b667', '169d22db6bd8d7400dbc0aab093495b89cbd12a1dbbcd9a5e1cf922244770c93', '2027-01-01 12:27:52.691+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', '01a2cc12-25fe-729f-b700-2adcf798a794', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 12:27:52.988+00', '2026-12-31 12:27:53.404+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 12:27:53.466+00', '2026-12-31 12:27:53.926+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2cc12-36db-70c6-8aec-cf1599dcb5d2', '01a2cc12-25fe-729f-b700-2adcf798a794', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 12:27:55.483+00', '2026-12-31 12:27:55.483+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 1, '{"{01a2cc12-2d46-7600-827c-9ce912f989da} was entered.","{01a2cc12-2d46-7600-827c-a1c2831665ef} was entered.","{01a2cc12-2d46-7600-827c-a4e3d460382b} was entered.","{01a2cc12-2d46-7600-827c-a9587fb199cc} was entered.","{01a2cc12-2d47-75cc-a71e-befe0fa00cb3} was entered.","{01a2cc12-2d47-75cc-a71e-c07679949cac} was entered."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.026+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2cc12-2d46-7600-827c-9ce912f989da}, {01a2cc12-2d46-7600-827c-a9587fb199cc}, {01a2cc12-2d47-75cc-a71e-befe0fa00cb3}.","Round 1, table 2 seats {01a2cc12-2d46-7600-827c-a1c2831665ef}, {01a2cc12-2d46-7600-827c-a4e3d460382b}, {01a2cc12-2d47-75cc-a71e-c07679949cac}."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.067+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 3, '{"Round 1, table 1 has the result {01a2cc12-2d46-7600-827c-9ce912f989da} 0, {01a2cc12-2d46-7600-827c-a9587fb199cc} 1000, {01a2cc12-2d47-75cc-a71e-befe0fa00cb3} 2000."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.309+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 4, '{"Round 1, table 2 has the result {01a2cc12-2d46-7600-827c-a1c2831665ef} 50, {01a2cc12-2d46-7600-827c-a4e3d460382b} 1050, {01a2cc12-2d47-75cc-a71e-c07679949cac} 2050."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.341+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 5, '{"Round 1, table 1 was corrected: {01a2cc12-2d46-7600-827c-9ce912f989da} from 0 to 100, {01a2cc12-2d46-7600-827c-a9587fb199cc} from 1000 to 1100, {01a2cc12-2d47-75cc-a71e-befe0fa00cb3} from 2000 to 2100."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.36+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 6, '{"{01a2cc12-2d46-7600-827c-9ce912f989da} has a penalty of 1{+01a2cc12-2ea6-76e3-82d8-24745ecda1a6}."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.38+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2cc12-2d46-7600-827c-a4e3d460382b}, {01a2cc12-2d47-75cc-a71e-c07679949cac}, {01a2cc12-2d46-7600-827c-9ce912f989da}.","Round 2, table 2 seats {01a2cc12-2d46-7600-827c-a9587fb199cc}, {01a2cc12-2d47-75cc-a71e-befe0fa00cb3}, {01a2cc12-2d46-7600-827c-a1c2831665ef}."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.404+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', 1, '{"{01a2cc12-2f3c-72a9-a8a4-3541e036387d} was entered.","{01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931} was entered.","{01a2cc12-2f3d-7730-8a8c-0fc0850803c9} was entered.","{01a2cc12-2f3d-7730-8a8c-12998dfb868d} was entered."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.53+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2cc12-2f3c-72a9-a8a4-3541e036387d}, {01a2cc12-2f3d-7730-8a8c-12998dfb868d}.","Round 1, table 2 seats {01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931}, {01a2cc12-2f3d-7730-8a8c-0fc0850803c9}."}', '01a2cc12-2604-750f-ade0-a706eeb32dbe', '2026-12-31 12:27:53.55+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', 3, '{"Round 1, table 1 has the result {01a2cc12-2f3c-72a9-a8a4-3541e036387d} 1700 (place 1), {01a2cc12-2f3d-7730-8a8c-12998dfb868d} 1050 (place 2)."}', NULL, '2026-12-31 12:27:53.926+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2cc12-2efb-7602-af00-e66151f46200', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2e3f-74b0-8091-01eb0b46d718', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 1, 2, '2', '{01a2cc12-2d46-7600-827c-a1c2831665ef,01a2cc12-2d46-7600-827c-a4e3d460382b,01a2cc12-2d47-75cc-a71e-c07679949cac}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2cc12-2d46-7600-827c-a1c2831665ef"}, {"place": null, "score": 1050, "entrantId": "01a2cc12-2d46-7600-827c-a4e3d460382b"}, {"place": null, "score": 2050, "entrantId": "01a2cc12-2d47-75cc-a71e-c07679949cac"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2e3f-74b0-8090-ff9a76c55900', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 1, 1, '1', '{01a2cc12-2d46-7600-827c-9ce912f989da,01a2cc12-2d46-7600-827c-a9587fb199cc,01a2cc12-2d47-75cc-a71e-befe0fa00cb3}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2cc12-2d46-7600-827c-9ce912f989da"}, {"place": null, "score": 1100, "entrantId": "01a2cc12-2d46-7600-827c-a9587fb199cc"}, {"place": null, "score": 2100, "entrantId": "01a2cc12-2d47-75cc-a71e-befe0fa00cb3"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2ee3-770f-894c-cc37be2f808a', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 2, 6, '1', '{01a2cc12-2d46-7600-827c-a4e3d460382b,01a2cc12-2d47-75cc-a71e-c07679949cac,01a2cc12-2d46-7600-827c-9ce912f989da}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2ee3-770f-894c-d3927ed08160', '01a2cc12-2d1d-754d-ab25-2cdae2b6ef85', 2, 7, '2', '{01a2cc12-2d46-7600-827c-a9587fb199cc,01a2cc12-2d47-75cc-a71e-befe0fa00cb3,01a2cc12-2d46-7600-827c-a1c2831665ef}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2f50-73de-8511-a0afda36b43b', '01a2cc12-2efb-7602-af00-e66151f46200', 1, 9, '2', '{01a2cc12-2f3d-7730-8a8c-0a6f1ab6c931,01a2cc12-2f3d-7730-8a8c-0fc0850803c9}', '01a2cc12-2f50-73de-8511-ab464d9de53b', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cc12-2f50-73de-8511-9dbc97d3bb01', '01a2cc12-2efb-7602-af00-e66151f46200', 1, 8, '1', '{01a2cc12-2f3c-72a9-a8a4-3541e036387d,01a2cc12-2f3d-7730-8a8c-12998dfb868d}', '01a2cc12-2f50-73de-8511-a70cacacdb3f', NULL, '[{"place": 1, "score": 1700, "entrantId": "01a2cc12-2f3c-72a9-a8a4-3541e036387d"}, {"place": 2, "score": 1050, "entrantId": "01a2cc12-2f3d-7730-8a8c-12998dfb868d"}]', 'MATCH', '{}', 42, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2cc12-27d9-709c-8962-48751a503e13', '01a2cc12-25fe-729f-b700-2adcf798a794', 'http://127.0.0.1:35561/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', '+1UQevFPcHzuXBj1NrpQMPw0z9/BHS1L7RP3dbf35jl79ivR26l4ekZT4kOP1WCh+IkCTqDCTi/pPuTx', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', '2026-12-31 12:27:51.644+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2a34-7655-87b5-87460bb96912', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:52.039Z","data":{"matchId":"01a2cc12-292a-709c-8f7f-27ee2edb29d9","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","score":25,"place":1},{"seat":1,"playerId":"01a2cc12-2790-71b1-944a-3f93777513a0","score":5,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:52.459+00', 200, NULL, '2026-12-31 12:27:52.213+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2b51-73c8-95f5-835d3fe41f2f', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:52.281Z","data":{"matchId":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","score":31,"place":1},{"seat":1,"playerId":"01a2cc12-2790-71b1-944a-3f93777513a0","score":13,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:52.926+00', 200, NULL, '2026-12-31 12:27:52.48+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2b51-73c8-95f5-8413393fd592', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:52.312Z","data":{"matchId":"01a2cc12-2a5f-7736-bb26-bec243b92649","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","score":0,"place":null},{"seat":1,"playerId":"01a2cc12-2790-71b1-944a-3f93777513a0","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:52.926+00', 200, NULL, '2026-12-31 12:27:52.48+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2cf7-74b5-bb94-cfdddaa443d4', '01a2cc12-27d9-709c-8962-48751a503e13', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T12:27:52.767Z","data":{"disputeId":"01a2cc12-2c38-7526-97b8-78d8017d6249","seq":4,"roll":1,"matchId":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4"}}', 'PENDING', 1, 1, '2026-12-31 12:27:58.461+00', '2026-12-31 12:27:53.189+00', 500, 'the receiver answered 500', '2026-12-31 12:27:52.926+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2cf7-74b5-bb94-d15ffb9dd653', '01a2cc12-27d9-709c-8962-48751a503e13', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T12:27:52.808Z","data":{"disputeId":"01a2cc12-2c38-7526-97b8-78d8017d6249","remedy":"AMEND","matchId":"01a2cc12-2a25-72b3-9c35-56b55c0e27b4","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:53.189+00', 200, NULL, '2026-12-31 12:27:52.926+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-2e05-7241-8b1e-98cf4ab79b48', '01a2cc12-27d9-709c-8962-48751a503e13', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T12:27:52.955Z","data":{"disputeId":"01a2cc12-2cf3-735b-9175-93a32271f733","seq":4,"roll":1,"matchId":"01a2cc12-2843-773b-a54e-5baa850c0dab"}}', 'PENDING', 1, 1, '2026-12-31 12:27:58.865+00', '2026-12-31 12:27:53.447+00', 500, 'the receiver answered 500', '2026-12-31 12:27:53.215+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-30b1-7713-8794-d604cac1085a', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:53.830Z","data":{"matchId":"01a2cc12-2f50-73de-8511-a70cacacdb3f","game":"greedy","tournamentId":"01a2cc12-2efb-7602-af00-e66151f46200","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","score":1700,"place":1},{"seat":1,"playerId":"01a2cc12-2f1d-7192-8142-3db94f7bc2c4","score":1050,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:53.965+00', 200, NULL, '2026-12-31 12:27:53.88+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-31b1-71b3-b56b-2ec210853e51', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:54.063Z","data":{"matchId":"01a2cc12-30fc-766a-b171-0b3998ee348b","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cc12-30ad-76e3-91b6-9a1164d47450","score":30,"place":1},{"seat":1,"playerId":"01a2cc12-30cd-7343-a1a2-2d0006b446a3","score":10,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:54.225+00', 200, NULL, '2026-12-31 12:27:54.146+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cc12-3784-7227-9f94-92780bc372cd', '01a2cc12-27d9-709c-8962-48751a503e13', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T12:27:55.431Z","data":{"matchId":"01a2cc12-3676-7305-9bd5-db09283c6c05","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cc12-274d-71f8-a833-4e5e45be027b","score":13,"place":2},{"seat":1,"playerId":"01a2cc12-2790-71b1-944a-3f93777513a0","score":23,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 12:27:55.736+00', 200, NULL, '2026-12-31 12:27:55.641+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2cc12-366e-7783-add7-4269bfb62e04', '01a2cc12-25fe-729f-b700-2adcf798a794', 'League', 'http://127.0.0.1:36841', 'RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30', '3V2QE+K1oUPw49Y2hzfXvVynpdJLL3/EoDoLUdBwh1B3qCQgZ1XPYhSjYUke5jUQHdDCsfY3XsBjxQsNjYH8Yz8ZEquQoBcs6lLS', 'Evkdnbs1E-yIeZyNX8Hl1YvQDqOp2od8OPvHK7yzWXw', NULL, '2026-12-31 12:27:55.374+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', '01a2cc12-366e-7783-add7-4269bfb62e04', 'eyJhbGciOiJFZERTQSIsImtpZCI6Il9BS0paYTFxUzk1X3lpYkY4cWRVUVYwRWtVS2g0SWlsVENWRWlZMWFKanMifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NywiaGFzaCI6ImY2NTYxZGRiZWZiMzQxMmVlMGM0MGYxMGU2OGFjNTFiY2Q0N2Y4MTdjMDcxNGRmNjYyOGZjMmZhOWRlNmFkY2EifQ.NRfTz_GmYp8OeUrLZ5vEEaaXdSySqoNRnq6x7ltE8R-4_7EXF_63Oxb3PgdOS_mDbHKu7knTt3ULyoIQ_loPAw', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2cc12-365c-73a1-81f9-311ac5522a6f', 1, 'E35ufyPKUASiYM2rRxt_1YXa8R-sr32WC9Xmg5CNLb8', 'RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30', 'ec0fdcd02d55c67f9439e2c90d037727', '9e45873cb5ce6efe370b0a512521c6c815e93bd9bf577d780c2b3898a8e7e585', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2cc12-3676-7305-9bd5-db09283c6c05', 672, 'E35ufyPKUASiYM2rRxt_1YXa8R-sr32WC9Xmg5CNLb8', 'RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30', '932c9f282b54cabc21a58019ea0340c1', '421e09006af43aa9aa32fe6a825d62659ced41c781c46dca53837b08903ef659', 2, true, false, 7, 'f6561ddbefb3412ee0c40f10e68ac51bcd47f817c0714df6628fc2fa9de6adca', '{"at":"2026-12-31T12:27:55.430Z","by":"PLAYER","end":{"nextLink":"93eb787c692ba0d04d8d3520bf4ccceb036a725b332dd5c0fce8372f007a6b05","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[3,5,4,4,2,5],"points":23,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cc12-3676-7305-9bd5-db09283c6c05","move":"roll","prev":"922daeec11e3902d18c61ea5f7cae7b0d0265695eb14daebdc234402b50983d8","roll":{"dice":[3,5,4,4,2,5,1,2,1,2,2,1],"link":"3003607b0d50b0a0d62d111e0741818aad9831bba3a81f097f14a44503ae50fb","n":2,"witnesses":[{"link":"cd8cf191ec6045099263c14059dd255e47c4d19cc9e06b614a592e1fbc3d9ba6","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Il9BS0paYTFxUzk1X3lpYkY4cWRVUVYwRWtVS2g0SWlsVENWRWlZMWFKanMifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NiwiaGFzaCI6IjkyMmRhZWVjMTFlMzkwMmQxOGM2MWVhNWY3Y2FlN2IwZDAyNjU2OTVlYjE0ZGFlYmRjMjM0NDAyYjUwOTgzZDgifQ.v90d505yxpxxki02r3T9Mud0uEWcQxCXvXgI20mC7Au9wp0qsgKeL4kBqvmCRwk9zDPAYA3uE42Agm2fOfuIBA"}]},"scores":[13,23],"seat":1,"seq":7,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6Il9BS0paYTFxUzk1X3lpYkY4cWRVUVYwRWtVS2g0SWlsVENWRWlZMWFKanMifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NywiaGFzaCI6ImY2NTYxZGRiZWZiMzQxMmVlMGM0MGYxMGU2OGFjNTFiY2Q0N2Y4MTdjMDcxNGRmNjYyOGZjMmZhOWRlNmFkY2EifQ.NRfTz_GmYp8OeUrLZ5vEEaaXdSySqoNRnq6x7ltE8R-4_7EXF_63Oxb3PgdOS_mDbHKu7knTt3ULyoIQ_loPAw', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkV2a2RuYnMxRS15SWVaeU5YOEhsMVl2UURxT3Ayb2Q4T1B2SEs3eXpXWHcifQ.eyJtYXRjaCI6IjAxYTJjYzEyLTM2NzYtNzMwNS05YmQ1LWRiMDkyODNjNmMwNSIsInNlcSI6NywiaGFzaCI6ImY2NTYxZGRiZWZiMzQxMmVlMGM0MGYxMGU2OGFjNTFiY2Q0N2Y4MTdjMDcxNGRmNjYyOGZjMmZhOWRlNmFkY2EifQ.Tpr2ZzRjja91YhgE0DSGdg0WGXaPskXcpqphZ6M0gUvLVaz3DOq_QnKYUkA38LOwq5b8s8or7Svv8qqyNZvrAw');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('RPsqutX3p7LF6C9WdReAuOHuWf9Gv8TpoMveec22O30', '2026-12-31 12:27:51.429+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, '634163e5d8093963d42c44574e100a57b246e836f3c9a454e3bfe557e0e0f7aa');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('5a81312d-3e7a-49ab-8f3b-5ebd9b8d12ec', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 12:27:50.251895+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('2cc966b2-759d-4d3f-8912-6e0cce21eea5', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 12:27:50.251895+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('5caa4b1e-ac19-4fa9-ab04-a6db2b4c84cd', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 12:27:50.251895+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('0b15c068-3c88-4319-b0b2-df1282d2a748', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 12:27:50.251895+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('584163b5-8eb3-4ad0-89e9-0170a7dd835a', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 12:27:50.251895+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c27ca464-d5a4-4f2f-83fb-53685f270261', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 12:27:50.251895+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('8ec5e1a9-59f4-4000-a69e-88bb5f501efe', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 12:27:50.251895+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d5aa21e4-fb58-4a80-b507-2b91ded005d9', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 12:27:50.251895+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4aed7599-6561-496c-9a97-4c666502e596', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 12:27:50.251895+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d2ae78df-e17f-4f5e-ba08-f8ac9ba902d6', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 12:27:50.251895+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);
INSERT INTO public._prisma_migrations VALUES ('176cfd1a-8f37-4896-ba89-c49f06ce8973', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 12:27:50.251895+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 12:27:50.251895+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 11, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 76, true);


--
-- Name: TournamentTable_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."TournamentTable_serial_seq"', 10, true);


--
-- Name: ApiKey ApiKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ApiKey"
    ADD CONSTRAINT "ApiKey_pkey" PRIMARY KEY (id);


--
-- Name: App App_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."App"
    ADD CONSTRAINT "App_pkey" PRIMARY KEY (id);


--
-- Name: BanKey BanKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."BanKey"
    ADD CONSTRAINT "BanKey_pkey" PRIMARY KEY ("appId");


--
-- Name: CountedSeat CountedSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."CountedSeat"
    ADD CONSTRAINT "CountedSeat_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Credential Credential_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_pkey" PRIMARY KEY (hash);


--
-- Name: DeadlineWatch DeadlineWatch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."DeadlineWatch"
    ADD CONSTRAINT "DeadlineWatch_pkey" PRIMARY KEY ("matchId");


--
-- Name: Dispute Dispute_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Dispute"
    ADD CONSTRAINT "Dispute_pkey" PRIMARY KEY (id);


--
-- Name: Entrant Entrant_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_pkey" PRIMARY KEY (id);


--
-- Name: Entry Entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entry"
    ADD CONSTRAINT "Entry_pkey" PRIMARY KEY ("matchId", seq);


--
-- Name: ErasedBan ErasedBan_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ErasedBan"
    ADD CONSTRAINT "ErasedBan_pkey" PRIMARY KEY (hash);


--
-- Name: FairnessShare FairnessShare_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FairnessShare"
    ADD CONSTRAINT "FairnessShare_pkey" PRIMARY KEY ("matchId");


--
-- Name: FairnessTotal FairnessTotal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."FairnessTotal"
    ADD CONSTRAINT "FairnessTotal_pkey" PRIMARY KEY (id);


--
-- Name: HistoryNote HistoryNote_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."HistoryNote"
    ADD CONSTRAINT "HistoryNote_pkey" PRIMARY KEY (id);


--
-- Name: IdempotencyKey IdempotencyKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."IdempotencyKey"
    ADD CONSTRAINT "IdempotencyKey_pkey" PRIMARY KEY ("callerId", key);


--
-- Name: MatchPlayer MatchPlayer_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."MatchPlayer"
    ADD CONSTRAINT "MatchPlayer_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Match Match_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Match"
    ADD CONSTRAINT "Match_pkey" PRIMARY KEY (id);


--
-- Name: OutboxEvent OutboxEvent_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."OutboxEvent"
    ADD CONSTRAINT "OutboxEvent_pkey" PRIMARY KEY (id);


--
-- Name: PlayerRecord PlayerRecord_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PlayerRecord"
    ADD CONSTRAINT "PlayerRecord_pkey" PRIMARY KEY ("playerId", game);


--
-- Name: Player Player_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);


--
-- Name: PresenceNode PresenceNode_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceNode"
    ADD CONSTRAINT "PresenceNode_pkey" PRIMARY KEY (id);


--
-- Name: PresenceShard PresenceShard_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceShard"
    ADD CONSTRAINT "PresenceShard_pkey" PRIMARY KEY ("nodeId", suffix);


--
-- Name: QueueSeat QueueSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."QueueSeat"
    ADD CONSTRAINT "QueueSeat_pkey" PRIMARY KEY ("playerId", "queueId");


--
-- Name: Queue Queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Queue"
    ADD CONSTRAINT "Queue_pkey" PRIMARY KEY (id);


--
-- Name: ResultVersion ResultVersion_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_pkey" PRIMARY KEY ("tournamentId", "tableId", version);


--
-- Name: SeasonMatch SeasonMatch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonMatch"
    ADD CONSTRAINT "SeasonMatch_pkey" PRIMARY KEY ("matchId");


--
-- Name: SeasonRecord SeasonRecord_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonRecord"
    ADD CONSTRAINT "SeasonRecord_pkey" PRIMARY KEY ("playerId", "seasonId");


--
-- Name: SeasonSeat SeasonSeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SeasonSeat"
    ADD CONSTRAINT "SeasonSeat_pkey" PRIMARY KEY ("matchId", "playerId");


--
-- Name: Season Season_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Season"
    ADD CONSTRAINT "Season_pkey" PRIMARY KEY (id);


--
-- Name: SigningKey SigningKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."SigningKey"
    ADD CONSTRAINT "SigningKey_pkey" PRIMARY KEY (kid);


--
-- Name: Ticket Ticket_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Ticket"
    ADD CONSTRAINT "Ticket_pkey" PRIMARY KEY (hash);


--
-- Name: TournamentChange TournamentChange_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentChange"
    ADD CONSTRAINT "TournamentChange_pkey" PRIMARY KEY ("tournamentId", version);


--
-- Name: TournamentRound TournamentRound_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentRound"
    ADD CONSTRAINT "TournamentRound_pkey" PRIMARY KEY ("tournamentId", number);


--
-- Name: TournamentTable TournamentTable_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable"
    ADD CONSTRAINT "TournamentTable_pkey" PRIMARY KEY (id);


--
-- Name: Tournament Tournament_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Tournament"
    ADD CONSTRAINT "Tournament_pkey" PRIMARY KEY (id);


--
-- Name: WebhookDelivery WebhookDelivery_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WebhookDelivery"
    ADD CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY (id);


--
-- Name: Webhook Webhook_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Webhook"
    ADD CONSTRAINT "Webhook_pkey" PRIMARY KEY (id);


--
-- Name: WitnessClosing WitnessClosing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessClosing"
    ADD CONSTRAINT "WitnessClosing_pkey" PRIMARY KEY ("matchId", "witnessId");


--
-- Name: WitnessHead WitnessHead_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessHead"
    ADD CONSTRAINT "WitnessHead_pkey" PRIMARY KEY (id);


--
-- Name: WitnessKey WitnessKey_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessKey"
    ADD CONSTRAINT "WitnessKey_pkey" PRIMARY KEY (x);


--
-- Name: WitnessToken WitnessToken_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WitnessToken"
    ADD CONSTRAINT "WitnessToken_pkey" PRIMARY KEY (id);


--
-- Name: Witness Witness_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Witness"
    ADD CONSTRAINT "Witness_pkey" PRIMARY KEY (id);


--
-- Name: _prisma_migrations _prisma_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


--
-- Name: ApiKey_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "ApiKey_appId_id_idx" ON public."ApiKey" USING btree ("appId", id);


--
-- Name: CountedSeat_playerId_game_score_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "CountedSeat_playerId_game_score_idx" ON public."CountedSeat" USING btree ("playerId", game, score);


--
-- Name: Credential_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Credential_playerId_idx" ON public."Credential" USING btree ("playerId");


--
-- Name: DeadlineWatch_checkAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "DeadlineWatch_checkAt_idx" ON public."DeadlineWatch" USING btree ("checkAt");


--
-- Name: Dispute_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_appId_id_idx" ON public."Dispute" USING btree ("appId", id);


--
-- Name: Dispute_appId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_appId_status_id_idx" ON public."Dispute" USING btree ("appId", status, id);


--
-- Name: Dispute_matchId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_matchId_id_idx" ON public."Dispute" USING btree ("matchId", id);


--
-- Name: Dispute_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Dispute_playerId_idx" ON public."Dispute" USING btree ("playerId");


--
-- Name: Entrant_formerIds_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_formerIds_idx" ON public."Entrant" USING gin ("formerIds");


--
-- Name: Entrant_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_playerId_idx" ON public."Entrant" USING btree ("playerId");


--
-- Name: Entrant_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Entrant_tournamentId_idx" ON public."Entrant" USING btree ("tournamentId");


--
-- Name: ErasedBan_appId_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "ErasedBan_appId_playerId_idx" ON public."ErasedBan" USING btree ("appId", "playerId");


--
-- Name: FairnessShare_isPlaying_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "FairnessShare_isPlaying_matchId_idx" ON public."FairnessShare" USING btree ("isPlaying", "matchId");


--
-- Name: HistoryNote_about_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "HistoryNote_about_idx" ON public."HistoryNote" USING gin (about);


--
-- Name: HistoryNote_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "HistoryNote_tournamentId_idx" ON public."HistoryNote" USING btree ("tournamentId");


--
-- Name: IdempotencyKey_createdAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "IdempotencyKey_createdAt_idx" ON public."IdempotencyKey" USING btree ("createdAt");


--
-- Name: MatchPlayer_playerId_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "MatchPlayer_playerId_matchId_idx" ON public."MatchPlayer" USING btree ("playerId", "matchId");


--
-- Name: MatchPlayer_playerId_status_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "MatchPlayer_playerId_status_matchId_idx" ON public."MatchPlayer" USING btree ("playerId", status, "matchId");


--
-- Name: Match_appId_game_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_game_id_idx" ON public."Match" USING btree ("appId", game, id);


--
-- Name: Match_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_id_idx" ON public."Match" USING btree ("appId", id);


--
-- Name: Match_appId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_status_id_idx" ON public."Match" USING btree ("appId", status, id);


--
-- Name: Match_appId_visibility_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_appId_visibility_id_idx" ON public."Match" USING btree ("appId", visibility, id);


--
-- Name: Match_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Match_dueAt_idx" ON public."Match" USING btree ("dueAt");


--
-- Name: Match_lobbyKey_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Match_lobbyKey_key" ON public."Match" USING btree ("lobbyKey");


--
-- Name: OutboxEvent_dueAt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "OutboxEvent_dueAt_id_idx" ON public."OutboxEvent" USING btree ("dueAt", id);


--
-- Name: PlayerRecord_appId_game_rating_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "PlayerRecord_appId_game_rating_playerId_idx" ON public."PlayerRecord" USING btree ("appId", game, rating, "playerId");


--
-- Name: Player_appId_externalId_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Player_appId_externalId_key" ON public."Player" USING btree ("appId", "externalId");


--
-- Name: Player_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_appId_id_idx" ON public."Player" USING btree ("appId", id);


--
-- Name: Player_appId_issuer_subject_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Player_appId_issuer_subject_key" ON public."Player" USING btree ("appId", issuer, subject);


--
-- Name: Player_leavingAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Player_leavingAt_idx" ON public."Player" USING btree ("leavingAt");


--
-- Name: QueueSeat_isWaiting_queueId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "QueueSeat_isWaiting_queueId_idx" ON public."QueueSeat" USING btree ("isWaiting", "queueId");


--
-- Name: Queue_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Queue_appId_id_idx" ON public."Queue" USING btree ("appId", id);


--
-- Name: SeasonRecord_seasonId_rating_playerId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "SeasonRecord_seasonId_rating_playerId_idx" ON public."SeasonRecord" USING btree ("seasonId", rating, "playerId");


--
-- Name: SeasonSeat_playerId_seasonId_score_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "SeasonSeat_playerId_seasonId_score_idx" ON public."SeasonSeat" USING btree ("playerId", "seasonId", score);


--
-- Name: Season_queueId_number_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "Season_queueId_number_key" ON public."Season" USING btree ("queueId", number);


--
-- Name: Ticket_expiresAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Ticket_expiresAt_idx" ON public."Ticket" USING btree ("expiresAt");


--
-- Name: TournamentTable_matchId_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX "TournamentTable_matchId_key" ON public."TournamentTable" USING btree ("matchId");


--
-- Name: TournamentTable_tournamentId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "TournamentTable_tournamentId_idx" ON public."TournamentTable" USING btree ("tournamentId");


--
-- Name: Tournament_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Tournament_appId_id_idx" ON public."Tournament" USING btree ("appId", id);


--
-- Name: Tournament_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Tournament_dueAt_idx" ON public."Tournament" USING btree ("dueAt");


--
-- Name: WebhookDelivery_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_dueAt_idx" ON public."WebhookDelivery" USING btree ("dueAt");


--
-- Name: WebhookDelivery_queuedAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_queuedAt_idx" ON public."WebhookDelivery" USING btree ("queuedAt");


--
-- Name: WebhookDelivery_webhookId_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_dueAt_idx" ON public."WebhookDelivery" USING btree ("webhookId", "dueAt");


--
-- Name: WebhookDelivery_webhookId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON public."WebhookDelivery" USING btree ("webhookId", id);


--
-- Name: WebhookDelivery_webhookId_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WebhookDelivery_webhookId_status_id_idx" ON public."WebhookDelivery" USING btree ("webhookId", status, id);


--
-- Name: Webhook_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Webhook_appId_id_idx" ON public."Webhook" USING btree ("appId", id);


--
-- Name: WitnessClosing_dueAt_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "WitnessClosing_dueAt_idx" ON public."WitnessClosing" USING btree ("dueAt");


--
-- Name: Witness_appId_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "Witness_appId_id_idx" ON public."Witness" USING btree ("appId", id);


--
-- Name: Entry append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public."Entry" FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_rewrite_log();


--
-- Name: ApiKey ApiKey_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ApiKey"
    ADD CONSTRAINT "ApiKey_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."App"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Credential Credential_keyId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES public."ApiKey"(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: Credential Credential_playerId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Credential"
    ADD CONSTRAINT "Credential_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: Entrant Entrant_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Entrant"
    ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: ErasedBan ErasedBan_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ErasedBan"
    ADD CONSTRAINT "ErasedBan_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."BanKey"("appId") ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: HistoryNote HistoryNote_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."HistoryNote"
    ADD CONSTRAINT "HistoryNote_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: MatchPlayer MatchPlayer_matchId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."MatchPlayer"
    ADD CONSTRAINT "MatchPlayer_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES public."Match"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Player Player_appId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_appId_fkey" FOREIGN KEY ("appId") REFERENCES public."App"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: PresenceShard PresenceShard_nodeId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."PresenceShard"
    ADD CONSTRAINT "PresenceShard_nodeId_fkey" FOREIGN KEY ("nodeId") REFERENCES public."PresenceNode"(id) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: ResultVersion ResultVersion_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: Season Season_queueId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."Season"
    ADD CONSTRAINT "Season_queueId_fkey" FOREIGN KEY ("queueId") REFERENCES public."Queue"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentChange TournamentChange_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentChange"
    ADD CONSTRAINT "TournamentChange_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentRound TournamentRound_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentRound"
    ADD CONSTRAINT "TournamentRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: TournamentTable TournamentTable_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."TournamentTable"
    ADD CONSTRAINT "TournamentTable_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: WebhookDelivery WebhookDelivery_webhookId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."WebhookDelivery"
    ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES public."Webhook"(id) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


