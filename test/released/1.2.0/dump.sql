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

INSERT INTO public."ApiKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 23:03:02.509+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce57-ae74-7303-9c5a-b08c2b3f5060', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'PUBLISHABLE', 'Publishable key', 'rb_pk_b067fc72e23ee04a7bffd53b9293f69e28776a9de2618d8f', '2026-12-31 23:03:02.517+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce57-b0d4-72a6-990c-bed291adc719', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'REFEREE', 'Unnamed', NULL, '2026-12-31 23:03:03.125+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce57-b0f1-7249-b57a-a857932a97b0', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 23:03:03.153+00', '2026-12-31 23:03:03.17+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'First app', '{}', '2026-12-31 23:03:02.504+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'da6Crw60Kb+Bk/FYVAeIq5nipSljZLbN6g/6t/rOpjCSevRd2aJZmhVCLhSlWElYkvDWXMAu9D/c1mwa', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'snake-eyes', 1, 23, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'snake-eyes', 2, 9, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'snake-eyes', 2, 7, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'snake-eyes', 1, 21, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b412-759f-9f72-10284d18fa07', 'snake-eyes', 1, 27, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', 'snake-eyes', 2, 7, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'snake-eyes', 2, 17, 24.588690807367627, 7.82288719288111, 22.22746139002524, 7.582139379049059);
INSERT INTO public."CountedSeat" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'snake-eyes', 1, 27, 25.411309192632373, 7.82288719288111, 27.77253860997476, 7.582139379049059);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('831c96d3e139c129acfed53734933dd538914f4b98b5a60743598e611021ed35', '01a2ce57-ae6c-7597-9e90-66931584cbd1', NULL);
INSERT INTO public."Credential" VALUES ('4b16cc2785e70dc95dc03a9f70002d21d14aaef3a074e189ed8c37ccaa1bb492', '01a2ce57-ae74-7303-9c5a-b08c2b3f5060', NULL);
INSERT INTO public."Credential" VALUES ('3cb70757f2046e31bcedb66f6d4f9f6dad5f935535cf9979f83036087fb3feb5', NULL, '01a2ce57-af04-71b8-bc2e-2be469b7beeb');
INSERT INTO public."Credential" VALUES ('ee654efcd5c4dabe38d728f1d48b258640fe985cfe655cbb45540e6bfd6c43ad', NULL, '01a2ce57-af23-723c-95b1-a68e83a2d5da');
INSERT INTO public."Credential" VALUES ('b039cbbadcab15d32b4ea3a2996b3f0f0e956e017de49d562ed02262d0fa72dd', '01a2ce57-b0d4-72a6-990c-bed291adc719', NULL);
INSERT INTO public."Credential" VALUES ('5e160766ab3fe3c377435756770c7455ebaa225247098daf2bd5461d4825afb5', '01a2ce57-b0f1-7249-b57a-a857932a97b0', NULL);
INSERT INTO public."Credential" VALUES ('7b75a430d60c473f8eb0dfd6c6d1463430d93f115abc99d1be3b3f35bfe17401', NULL, '01a2ce57-b35e-77f7-b347-b95fd43facf4');
INSERT INTO public."Credential" VALUES ('700c827d11aaae93fa59b7b1e190cdb4ccf6acc038af91f03223453c79fc566f', NULL, '01a2ce57-b36d-724c-b118-22f47b1337dd');
INSERT INTO public."Credential" VALUES ('0967d1ea1288e29614665af0ceeca30ca48271174307d90d100a04cb62896a9f', NULL, '01a2ce57-b412-759f-9f72-10284d18fa07');
INSERT INTO public."Credential" VALUES ('1b027f5bf6728608139ca5329644730dae64ffdb3b9026c53594a2bab91e1f26', NULL, '01a2ce57-b41e-74d8-a0a7-486ab7b8fd17');
INSERT INTO public."Credential" VALUES ('50cb30927806e312733529f29879860b1e78f4869dd265206697beb83fb28dad', NULL, '01a2ce57-b9e6-7770-b398-e572af311697');
INSERT INTO public."Credential" VALUES ('c26394d8d1f93824fb86e83c5350a7108cd274ad133b9a629a4956c9a146f8f9', NULL, '01a2ce57-b9f3-707e-9045-7ee835e7ef46');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', '2027-01-29 23:03:03+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '2026-12-31 23:03:05.321+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', '2026-12-31 23:03:05.321+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2ce57-b205-743a-9e40-eca5fdc303a2', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 'snake-eyes', 4, 1, '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (5-4-1-4-1-5-1-5-5-5-6-2) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[5,4,1,4,1,5,1,5,5,5,6,2],"recomputedDice":[5,4,1,4,1,5,1,5,5,5,6,2],"scoresBefore":[0,0],"scoresAfter":[10,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":3}],"chance":{"faces":0.0001528127063963826,"outcome":null},"nearby":[{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":0,"prev":null,"at":"2026-12-31T23:03:03.048Z","type":"created","app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"5e0856b8db8446e6d1949dbf65f364c5a381cdee63a974135745aa103c64d153","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":1,"prev":"35ce479206d0f1a0758575c430e6b60d44d83bda17c00a046ec48f4d15fd516d","at":"2026-12-31T23:03:03.054Z","type":"joined","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":2,"prev":"6b5c029ab1c791bcf8aac0302f09726670829ed3876d4b052c871c5391201bc2","at":"2026-12-31T23:03:03.057Z","type":"joined","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":3,"prev":"12918d493809747c0323b08247f3061b75c918a5fddbd7e737abf44f8c505a3b","at":"2026-12-31T23:03:03.057Z","type":"started","seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":4,"prev":"cadd245cc1c770de037c0d85d956df0af15074f698c0c39f7772b4774b76c64b","at":"2026-12-31T23:03:03.061Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[5,5],"points":10,"team":0,"type":"landed"}],"scores":[10,0],"roll":{"n":1,"link":"3b6947d2796a17dd254a02b193dde191ed3fe5bcbfe9b7c26de0f5451cda5809","dice":[5,4,1,4,1,5,1,5,5,5,6,2]}},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":5,"prev":"d07302631580317f966338b890a7d0e71fe273e0f049dc2a5c376934054112a6","at":"2026-12-31T23:03:03.066Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[2,3,2,3],"points":10,"team":1,"type":"landed"}],"scores":[10,10],"roll":{"n":2,"link":"85576db82baf1b96c984f40d6e8bd0ff495484ef0497107138e9178b3c4bad37","dice":[2,2,3,2,2,3,5,2,2,2,6,3]}},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":6,"prev":"6f48b5ed33e9af0fbaef585e3b57f623b9f5b5eefbf1815dd83de37ec74f2d85","at":"2026-12-31T23:03:03.069Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[2,1],"points":3,"team":0,"type":"landed"}],"scores":[13,10],"roll":{"n":3,"link":"1dd09a8539520e4515456e4074e99acde81692cd2c5b574b8777994cd67a1efb","dice":[2,2,6,1,1,4,6,3,5,6,1,4]}},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":7,"prev":"711346a8b5492da51ce9b7e32ea4ef1ffcda6d43b4ad7bdca60a46034a6bc785","at":"2026-12-31T23:03:03.073Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[3,1,5],"points":9,"team":1,"type":"landed"}],"scores":[13,19],"roll":{"n":4,"link":"0e2e2b21a70bcf50625059372b8b9d1695261c2cfe601ec64a12fdb023f63e7b","dice":[4,3,3,1,6,5,6,6,2,3,4,1]}},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":8,"prev":"1bcb65163bf0b97cd899e6fea888d56c1ea3e6ef895d9deba8a3b97fe0a47f8c","at":"2026-12-31T23:03:03.076Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4],"points":4,"team":0,"type":"landed"}],"scores":[17,19],"roll":{"n":5,"link":"f03081825e2d0a146532c4719d34494e74f248b7d191ac8e2459439e91f466c9","dice":[6,4,3,4,5,1,5,1,5,5,5,4]}},{"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","seq":9,"prev":"a3f536b9eb58c9ff33077d6ae7967c5fbf120e89c41223adcabfa4635513b3a1","at":"2026-12-31T23:03:03.080Z","end":{"reason":"PLAYED_OUT","places":[2,1],"nextLink":"bb063fded5b85e8fce10e6b98654d929ef841b7356e8516d648a8fee7903e71c"},"type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[3,1,3],"points":7,"team":1,"type":"landed"},{"type":"targetReached"}],"scores":[17,26],"roll":{"n":6,"link":"adb68663dd1b12667022da803a0bd6b7643522421593b73516b7e0e191bc01e8","dice":[4,2,3,1,3,6,5,6,2,1,2,5]}}],"checkedAt":"2026-12-31T23:03:03.376Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2ce57-ae6c-7597-9e90-66931584cbd1","seq":10,"at":"2026-12-31T23:03:03.449Z"}', '2026-12-31 23:03:03.43+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2ce57-b26a-7261-80a5-be1925098c1b', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-af52-7254-8f2a-2f04fca32443', 'greedy', 4, 1, '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (5-3-4-1-6-5) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[5,3,4,1,6,5],"recomputedDice":[5,3,4,1,6,5],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.007716049382716049,"outcome":0.9691358024691301},"nearby":[{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":0,"prev":null,"at":"2026-12-31T23:03:02.742Z","type":"created","app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"4af07c02f742ff732e30f538655c9f67bd64958683b07fe098804b21c3c35b6d","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":1,"prev":"d75cac9f736cd4f56d0ece05e2d1790b77da037e9d4eec25c7fd8cf0451b2b10","at":"2026-12-31T23:03:02.758Z","type":"joined","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":2,"prev":"d6351c93ca3f842115796b3bc1054964cdeff2979706217e0d79002e94b1e41c","at":"2026-12-31T23:03:02.769Z","type":"joined","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":3,"prev":"5cdb2c6e351768658f362fe04335993cc9bd7d075d43bfcb1b554a1b61f8ad51","at":"2026-12-31T23:03:02.769Z","type":"started","seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":4,"prev":"d82623a7323833d4d2292314df4b1e787b501aba2a543d3640cb8adff859bdb3","at":"2026-12-31T23:03:02.777Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"6b8cd6d5b910d740bb2aa60ff9801bccf16c2e808ed014348d38791dc3bccd99","dice":[5,3,4,1,6,5]}},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":5,"prev":"5f75bfc5930ff4a3fd05a66acf680f6cb8753b7d17b1172d2c34a604e51cfbca","at":"2026-12-31T23:03:02.795Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[1,5,5]},"events":[{"points":200,"turnPoints":200,"type":"kept"}],"scores":[0,0]},{"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","seq":6,"prev":"a672148b807b6590e548344b7aef105a4d470a13c132bbd07de14ce2e60e376a","at":"2026-12-31T23:03:02.801Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":2,"link":"3a06dfe62b23b6b9ce279a52a5ca62ec6bf5f82f8bf0d045560645ce7b356981","dice":[5,3,3]}}],"checkedAt":"2026-12-31T23:03:03.502Z"}', 'OPEN', NULL, '2026-12-31 23:03:03.531+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2ce57-b28d-7195-8b94-46efe82d8b44', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b28d-7195-8b94-4ab9b854880c', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b28d-7195-8b94-4e5fa2058061', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b28d-7195-8b94-513fd9bf31e6', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b28d-7195-8b94-57c871898a25', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b28c-74d5-b90d-20bb95c07601', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2ce57-b32d-7279-9ccd-16519e2be740", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b37a-76b6-a37d-16217fe6b93d', '01a2ce57-b357-719c-8df1-e1166ea2e629', 8, 'Zoë', '{}', '{}', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b37a-76b6-a37d-189d3a61e4d7', '01a2ce57-b357-719c-8df1-e1166ea2e629', 9, 'O’Brien', '{}', '{}', '01a2ce57-af23-723c-95b1-a68e83a2d5da', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b37a-76b6-a37d-1f136278b35a', '01a2ce57-b357-719c-8df1-e1166ea2e629', 10, 'Gus', '{}', '{}', '01a2ce57-b35e-77f7-b347-b95fd43facf4', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce57-b37a-76b6-a37d-23efc8551230', '01a2ce57-b357-719c-8df1-e1166ea2e629', 11, 'Hal', '{}', '{}', '01a2ce57-b36d-724c-b118-22f47b1337dd', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.742Z","commitment":"4af07c02f742ff732e30f538655c9f67bd64958683b07fe098804b21c3c35b6d","diceSource":"SERVER","game":"greedy","match":"01a2ce57-af52-7254-8f2a-2f04fca32443","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 1, '{"at":"2026-12-31T23:03:02.758Z","bot":null,"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"d75cac9f736cd4f56d0ece05e2d1790b77da037e9d4eec25c7fd8cf0451b2b10","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 2, '{"at":"2026-12-31T23:03:02.769Z","bot":null,"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"d6351c93ca3f842115796b3bc1054964cdeff2979706217e0d79002e94b1e41c","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 3, '{"at":"2026-12-31T23:03:02.769Z","match":"01a2ce57-af52-7254-8f2a-2f04fca32443","prev":"5cdb2c6e351768658f362fe04335993cc9bd7d075d43bfcb1b554a1b61f8ad51","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 4, '{"at":"2026-12-31T23:03:02.777Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","move":"roll","prev":"d82623a7323833d4d2292314df4b1e787b501aba2a543d3640cb8adff859bdb3","roll":{"dice":[5,3,4,1,6,5],"link":"6b8cd6d5b910d740bb2aa60ff9801bccf16c2e808ed014348d38791dc3bccd99","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 5, '{"at":"2026-12-31T23:03:02.795Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","move":"keep","prev":"5f75bfc5930ff4a3fd05a66acf680f6cb8753b7d17b1172d2c34a604e51cfbca","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 6, '{"at":"2026-12-31T23:03:02.801Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-af52-7254-8f2a-2f04fca32443","move":"roll","prev":"a672148b807b6590e548344b7aef105a4d470a13c132bbd07de14ce2e60e376a","roll":{"dice":[5,3,3],"link":"3a06dfe62b23b6b9ce279a52a5ca62ec6bf5f82f8bf0d045560645ce7b356981","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.813Z","commitment":"8d4f9f7a0fcbb2a402ba6e0053b67b19fb0c302bd556c05c12486f2c4046a333","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce57-af9a-769c-928b-5c913993863e","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 1, '{"at":"2026-12-31T23:03:02.821Z","bot":null,"match":"01a2ce57-af9a-769c-928b-5c913993863e","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"bcfde345137cb12dc17124df91459d0f7d49436f041dde40d541252eed2e59d3","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 2, '{"at":"2026-12-31T23:03:02.826Z","bot":null,"match":"01a2ce57-af9a-769c-928b-5c913993863e","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"33d409db0897722e78153dd0b772ba201587dde2cbe1ca0a779eaadc84aa52fa","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 3, '{"at":"2026-12-31T23:03:02.826Z","match":"01a2ce57-af9a-769c-928b-5c913993863e","prev":"8d4eaeb59eb8382754e45ddcc276e852ba6e448d6ebf0c6433f423c3ccadb50e","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 4, '{"at":"2026-12-31T23:03:02.833Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-af9a-769c-928b-5c913993863e","move":"roll","prev":"59b3d4b0999395767ca4135401984d6c2e7484773ca638fc1245948d2f49e0f0","roll":{"dice":[3,4,1,3,4],"link":"103a03cbef327834ce50561bfcdd5ca8e2b478df0b85147f7d2eb08590747784","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 5, '{"at":"2026-12-31T23:03:02.839Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ce57-af9a-769c-928b-5c913993863e","move":"roll","prev":"a4e0469b51195e9c23ecdc53e7f58c8c5f13951b45269a8e59ebbdc035fafb49","roll":{"dice":[3,5,2,3,6],"link":"d84c1899c802b7a2803b255a1f2bf7518bd56d46ffb81ab0fe4dbf89b44c49f6","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 6, '{"at":"2026-12-31T23:03:02.844Z","by":"PLAYER","events":[{"dice":[4],"type":"setAside"},{"cargo":6,"type":"banked"}],"input":{},"match":"01a2ce57-af9a-769c-928b-5c913993863e","move":"roll","prev":"4e277161703596d04d9a986d1e5ed71e98f3d2eb4e95a85f8174056afe51a20a","roll":{"dice":[4,5,1],"link":"09e884470008f8f4b76fc5afb9cca92f8e87fb16931efc5919cb0285115d750e","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.854Z","commitment":"01b6e626ec92dd9b40d640520d15c67c2d35888504d35729a57dc29ccf88b801","diceSource":"SERVER","game":"slam","match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 1, '{"at":"2026-12-31T23:03:02.860Z","bot":null,"match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"c2b4e0931f1193225265300bb1e1083a2252f3335efc5a679140d36e313d97a3","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 2, '{"at":"2026-12-31T23:03:02.864Z","bot":null,"match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"ae1f36ef8d95f94fe02a10744983e8571e2d4946975d822ceb9d75bd03654151","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 3, '{"at":"2026-12-31T23:03:02.864Z","match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","prev":"006a06d1e60c2251abd0e4c159e604d55598d57373e233873eeea2d882d6a4a5","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 4, '{"at":"2026-12-31T23:03:02.869Z","by":"PLAYER","events":[{"slamNumber":6,"type":"numberSet"}],"input":{},"match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","move":"roll","prev":"702cfc7a69f7ecd6562baf9f41f6b4c9bbc837206d26ec75eef53c14e3788077","roll":{"dice":[6],"link":"a1a01e80bc81aa4de71b5ef5a1a983a811ce075e452262b0159e708a6c5125bf","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 5, '{"at":"2026-12-31T23:03:02.877Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","move":"roll","prev":"7da7318011405ae67382821d4a437d8e0b98019e7f7b372b0c9fef42539b0fdc","roll":{"dice":[1,4,6],"link":"ab1df5c069079917f05bebfd820b53a2c213a7a408ac99eaa7fa0b41f363a92e","n":2},"scores":[1,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 6, '{"at":"2026-12-31T23:03:02.881Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","move":"roll","prev":"91b8d0e20c7a5912115423a7ebb1a0028afba66a203c78d224abb20d2a2d624e","roll":{"dice":[1,2,5],"link":"ffa287fe6af974c8d0be6c28ec824a36b043a3ef280fa90486f2a61332d32ef4","n":3},"scores":[1,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.891Z","commitment":"8dc4cacdb5fb465e6264e9283427b99b56a7f649a0ae70bc8c07b7547bd8eee6","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 1, '{"at":"2026-12-31T23:03:03.009Z","bot":null,"match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"f5491d038e5e5ffb461b20b1fcec7deee0ec0eae551e2537d4887cb3a380b9bd","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 1, '{"at":"2026-12-31T23:03:02.899Z","bot":null,"match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"d1d082903139e122bef1c19aab790f4646432b9c06171d2671229292bc5bb33b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 2, '{"at":"2026-12-31T23:03:02.914Z","bot":null,"match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"e45afdfa3c763159c6eef7eda0387dfb45af37bbc3548c7f450f5f6727361140","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 3, '{"at":"2026-12-31T23:03:02.914Z","match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","prev":"4f187b03599e03ead7bf6f997201c02e726ad6769bee9815cf80514d601209d9","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 4, '{"at":"2026-12-31T23:03:02.922Z","by":"PLAYER","events":[{"inRing":[2,2,6,2],"points":12,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","move":"roll","prev":"7757e5723832a96f94bc2022d57181be7e2b792fff199e9a3f520faecbbe5b9b","roll":{"dice":[2,2,6,3,5,2,2,3,2,4,5,1],"link":"7cbead3a95f98c2b48a6f01d60ee3eb2df45edd874071ec48563811b0e47ae6a","n":1},"scores":[12,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 5, '{"at":"2026-12-31T23:03:02.927Z","by":"PLAYER","events":[{"inRing":[1,3,4,1],"points":9,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","move":"roll","prev":"8a4201d541c65f24b1553ac7679e8b9a1ecf28b40c4f49dd9a352ab69371b2d2","roll":{"dice":[1,3,4,1,2,6,2,3,2,3,4,5],"link":"e2b126369e136b5d41569e777056c5783f11dc5183edd348f5791c0d64603526","n":2},"scores":[12,9],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 6, '{"at":"2026-12-31T23:03:02.931Z","by":"PLAYER","end":{"nextLink":"adb77344437abbfc3221a0f686fd4e3d1812fa6b3e192c9a3ccbf367823f7ce4","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[5,4,2],"points":11,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","move":"roll","prev":"9c19f6e446120f57436dc94f9507b74c351734c6ed6a3abdad10aca63845a6ff","roll":{"dice":[5,4,2,3,2,6,2,3,3,6,6,4],"link":"cb196dee6b02e98d30395b47ced409f8b2b69a74f961a171efd2776b928d139b","n":3},"scores":[23,9],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.937Z","commitment":"af4a8429cb1770b5b7f76dcce2a3827af02d66ea9dcc5701735881fff0000233","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce57-b019-7275-ad2c-a57649a13aab","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 1, '{"at":"2026-12-31T23:03:02.941Z","bot":null,"match":"01a2ce57-b019-7275-ad2c-a57649a13aab","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"207c718d33e8e776d07145eb0fe39ef8661ef04fdfa1cd49a2909a8466160196","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 2, '{"at":"2026-12-31T23:03:02.945Z","bot":null,"match":"01a2ce57-b019-7275-ad2c-a57649a13aab","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"57d263dc9f84046798b7c6168f8e36f4e0c3549f33e0a4ab914441d8235d2f7e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 3, '{"at":"2026-12-31T23:03:02.945Z","match":"01a2ce57-b019-7275-ad2c-a57649a13aab","prev":"97ac270daaad535397fbc6b53730b9457fc17f43961e76f8bfb33c9f4b4f6ca9","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 4, '{"at":"2026-12-31T23:03:02.948Z","by":"PLAYER","events":[{"inRing":[5,1,5],"points":11,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b019-7275-ad2c-a57649a13aab","move":"roll","prev":"8e1a6121f795aa23f6996d7d77875b8f155b7fefaea14a38a76f387a270caf68","roll":{"dice":[3,5,3,2,1,5,4,1,5,5,1,3],"link":"b3410418d4b78d6ada4ce12466b329207991f7f7929464b298c62a43331923dd","n":1},"scores":[11,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 5, '{"at":"2026-12-31T23:03:02.951Z","by":"PLAYER","events":[{"inRing":[6,2,3],"points":11,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b019-7275-ad2c-a57649a13aab","move":"roll","prev":"2ac82f1eef2ef87c1df0b4e8af9d5d7dd93ba101730ae97d9f96845f6eda55d3","roll":{"dice":[6,5,3,2,4,3,3,5,5,2,6,3],"link":"4bde905c034517005412b43d0ba91e1abede5c014b78eddd1cdf0660d0c82a3d","n":2},"scores":[11,11],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.961Z","commitment":"a8b095801db824cb677bfb085d9e032504b4cd915a900d3649e691e7f796d126","diceSource":"SERVER","game":"whamee","match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 1, '{"at":"2026-12-31T23:03:02.968Z","bot":null,"match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"64f14569e338a558fb6c7d0f39a78870dd65919dea0a9f1bb5dab6029ce8ad96","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 2, '{"at":"2026-12-31T23:03:02.971Z","bot":null,"match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"f91572037d4f9a2d821fd628254fb77e102db7d72dd9e57966d0cedeab7efcd2","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 3, '{"at":"2026-12-31T23:03:02.971Z","match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","prev":"e416d456546b10de43e56c59b8f1bd07914c8f22fe811025f33cb44c1d296521","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 4, '{"at":"2026-12-31T23:03:02.976Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","move":"roll","prev":"383c07c642764835b51bb2117543d19261673f58b6aa4da081989bf6b97eb2ed","roll":{"dice":[6,3,1,6,3],"link":"79f0bae4dec788b7d5e8e6e6e4b52b3c6242be4b606578e8da1212011d3f8413","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 5, '{"at":"2026-12-31T23:03:02.981Z","by":"PLAYER","events":[{"bonus":0,"category":"SIXES","points":12,"type":"banked"}],"input":{"category":"SIXES"},"match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","move":"bank","prev":"95b30c8cdae21a731cabd80b31a2b6b3927dc9b080fbc63507acd25e0c8d51e9","scores":[12,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 6, '{"at":"2026-12-31T23:03:02.985Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b030-72e8-8eca-0419fe19fee3","move":"roll","prev":"1fe081c0c2de6bb9e8a8d0deb401c53010b82ff9a7102fc328d62e96f8c6e5fa","roll":{"dice":[6,6,2,5,2],"link":"c6cf99e7a13d69df04968f2a6cdd517c02500ecab17322a8da249b18b906991c","n":2},"scores":[12,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:02.990Z","commitment":"b7b1dd7b34b8a4fc1c4fab24295e115e35a1d56d9979f9761cd9a19452248992","diceSource":"SERVER","game":"greedy","match":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 1, '{"at":"2026-12-31T23:03:02.994Z","bot":null,"match":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"8eb96f65bc700bcd8b65d7c995b4234fecf1a3f7fb17745d9f3afe76ce408854","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 2, '{"at":"2026-12-31T23:03:02.997Z","bot":null,"match":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"ad8c8e2843ae3140a1e207e0e6b2bb6a859529c30a9bf2214b69b575cf2dca16","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 3, '{"at":"2026-12-31T23:03:02.997Z","match":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","prev":"b245d06f4370b3d41075145c60fff8d8e19fa1e94a371fb4793c709e4d0e4127","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 4, '{"at":"2026-12-31T23:03:03.000Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","move":"roll","prev":"eac144cc0f86df8d680277e20f47a7d1846fdd1783574ef51790e7fe0007c016","roll":{"dice":[2,1,2,1,4,3],"link":"c63cdaffc04ad2e2cff7e0b465b6e5ef745a159b43391056fd424f53f6287f07","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.005Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 2, '{"at":"2026-12-31T23:03:03.015Z","bot":null,"match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"28f5bacdebb3aaf287dee29ae68a4bd25045633399bfeebb9b998a0f459c20e8","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 3, '{"at":"2026-12-31T23:03:03.015Z","match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","prev":"c07dcb40a7c9062a25942b22deb061a6a7e9cd359645934a693b03c14e0b81fe","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 4, '{"at":"2026-12-31T23:03:03.022Z","by":"APP","events":[],"input":{},"match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","move":"roll","prev":"46795e0178eac34dfd0dc4188a4d7dfe3444f7955629f4aa1d425a3b8df3f18d","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 5, '{"at":"2026-12-31T23:03:03.027Z","by":"HOST","match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","prev":"6ce799da6e157993fb45ccbbc43d1564b6037f62ad37c3c9aa730edf018e6e15","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', 6, '{"at":"2026-12-31T23:03:03.036Z","by":"APP","events":[],"input":{},"match":"01a2ce57-b05e-7317-a1fa-66da7c01422b","move":"roll","prev":"c0714e93ddca014987693d1664c72227a8a8bc31723dbf4bf702c8723057a2ee","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.048Z","commitment":"5e0856b8db8446e6d1949dbf65f364c5a381cdee63a974135745aa103c64d153","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 1, '{"at":"2026-12-31T23:03:03.054Z","bot":null,"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"35ce479206d0f1a0758575c430e6b60d44d83bda17c00a046ec48f4d15fd516d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 2, '{"at":"2026-12-31T23:03:03.057Z","bot":null,"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"6b5c029ab1c791bcf8aac0302f09726670829ed3876d4b052c871c5391201bc2","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 3, '{"at":"2026-12-31T23:03:03.057Z","match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","prev":"12918d493809747c0323b08247f3061b75c918a5fddbd7e737abf44f8c505a3b","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 4, '{"at":"2026-12-31T23:03:03.061Z","by":"PLAYER","events":[{"inRing":[5,5],"points":10,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"cadd245cc1c770de037c0d85d956df0af15074f698c0c39f7772b4774b76c64b","roll":{"dice":[5,4,1,4,1,5,1,5,5,5,6,2],"link":"3b6947d2796a17dd254a02b193dde191ed3fe5bcbfe9b7c26de0f5451cda5809","n":1},"scores":[10,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 5, '{"at":"2026-12-31T23:03:03.066Z","by":"PLAYER","events":[{"inRing":[2,3,2,3],"points":10,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"d07302631580317f966338b890a7d0e71fe273e0f049dc2a5c376934054112a6","roll":{"dice":[2,2,3,2,2,3,5,2,2,2,6,3],"link":"85576db82baf1b96c984f40d6e8bd0ff495484ef0497107138e9178b3c4bad37","n":2},"scores":[10,10],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 6, '{"at":"2026-12-31T23:03:03.069Z","by":"PLAYER","events":[{"inRing":[2,1],"points":3,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"6f48b5ed33e9af0fbaef585e3b57f623b9f5b5eefbf1815dd83de37ec74f2d85","roll":{"dice":[2,2,6,1,1,4,6,3,5,6,1,4],"link":"1dd09a8539520e4515456e4074e99acde81692cd2c5b574b8777994cd67a1efb","n":3},"scores":[13,10],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 7, '{"at":"2026-12-31T23:03:03.073Z","by":"PLAYER","events":[{"inRing":[3,1,5],"points":9,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"711346a8b5492da51ce9b7e32ea4ef1ffcda6d43b4ad7bdca60a46034a6bc785","roll":{"dice":[4,3,3,1,6,5,6,6,2,3,4,1],"link":"0e2e2b21a70bcf50625059372b8b9d1695261c2cfe601ec64a12fdb023f63e7b","n":4},"scores":[13,19],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 8, '{"at":"2026-12-31T23:03:03.076Z","by":"PLAYER","events":[{"inRing":[4],"points":4,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"1bcb65163bf0b97cd899e6fea888d56c1ea3e6ef895d9deba8a3b97fe0a47f8c","roll":{"dice":[6,4,3,4,5,1,5,1,5,5,5,4],"link":"f03081825e2d0a146532c4719d34494e74f248b7d191ac8e2459439e91f466c9","n":5},"scores":[17,19],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 9, '{"at":"2026-12-31T23:03:03.080Z","by":"PLAYER","end":{"nextLink":"bb063fded5b85e8fce10e6b98654d929ef841b7356e8516d648a8fee7903e71c","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[3,1,3],"points":7,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","move":"roll","prev":"a3f536b9eb58c9ff33077d6ae7967c5fbf120e89c41223adcabfa4635513b3a1","roll":{"dice":[4,2,3,1,3,6,5,6,2,1,2,5],"link":"adb68663dd1b12667022da803a0bd6b7643522421593b73516b7e0e191bc01e8","n":6},"scores":[17,26],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.087Z","commitment":"855de72eabbaf0f792643f23ec94e67dbc6cffcd1e8c085e867e5ed137c801f4","diceSource":"SERVER","game":"slam","match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 1, '{"at":"2026-12-31T23:03:03.095Z","bot":null,"match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"e0ee7509276b7b2e08d17c578e366c5443dc503432fd17869012f3266150cb44","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 2, '{"at":"2026-12-31T23:03:03.099Z","bot":null,"match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"0737c36449fee2d479885d537e3984849166d7f1441b1d252ff15682df29a90f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 3, '{"at":"2026-12-31T23:03:03.099Z","match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","prev":"25fef06c11fc22cc4d1837094fd7e5bd350001dfde72b3180e130092774420bf","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 4, '{"at":"2026-12-31T23:03:03.103Z","by":"PLAYER","events":[{"slamNumber":5,"type":"numberSet"}],"input":{},"match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","move":"roll","prev":"7e9bdc82b1109176ca42f241eb653db5ecddb8a0f2075c69eb2d18197c98b64a","roll":{"dice":[5],"link":"288db7dc12505ef16002f5a05171d7993e7c729e481d5f63d1f032db7f6b93d8","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 5, '{"at":"2026-12-31T23:03:03.106Z","by":"APP","end":{"nextLink":"6304798f95d84a5800440e994ff61b8a935772891cd7b2ebbd7f5a39a5e159ca","places":null,"reason":"VOIDED"},"match":"01a2ce57-b0af-7315-a5fb-ed875753ac88","prev":"a19519c3d28e1b113c971216f87074c884375251d51f24d24a44e54e0d9cd442","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.112Z","commitment":"52440c73000577407ae5f949f9c8ea7eb30f2d4d0a1a554bce7c13490a225292","diceSource":"SERVER","game":"greedy","match":"01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', 1, '{"at":"2026-12-31T23:03:03.116Z","bot":null,"match":"01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"8cef4699337631228472f17a8ecb1eeec2d1e423a5a55761477ee7de032e91ce","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 10, '{"at":"2026-12-31T23:03:03.449Z","by":"01a2ce57-ae6c-7597-9e90-66931584cbd1","dispute":"01a2ce57-b205-743a-9e40-eca5fdc303a2","match":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","places":[2,1],"prev":"def66cc22934c6d5ef680624029ed381f390809b68f74bbc9202443aa6e46c35","remedy":"AMEND","scores":[7,21],"seq":10,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.815Z","commitment":"5b2cebfb5172f72243a6d3b86f8636a802d6eb4ffb064c2df084d4e19c6b50ac","diceSource":"SERVER","game":"greedy","match":"01a2ce57-b385-71fd-8800-06ca86bffba2","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce57-af04-71b8-bc2e-2be469b7beeb","01a2ce57-b36d-724c-b118-22f47b1337dd"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce57-b385-71fd-87ff-fe383ce8b6ed","tournament":"01a2ce57-b357-719c-8df1-e1166ea2e629","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 1, '{"at":"2026-12-31T23:03:03.832Z","bot":null,"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"fa30f2b9de812eb480af9d562a117ae9f4d0efd18ac4fdc3a5487c3c6a4bef3e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.816Z","commitment":"3a10c32e0cb6421abec4ec65a9fb7b307b86879f0f288584ed1ee3e78c96d719","diceSource":"SERVER","game":"greedy","match":"01a2ce57-b385-71fd-8800-099a5ff57297","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce57-af23-723c-95b1-a68e83a2d5da","01a2ce57-b35e-77f7-b347-b95fd43facf4"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce57-b385-71fd-8800-001ee98c396f","tournament":"01a2ce57-b357-719c-8df1-e1166ea2e629","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b4e7-74c3-b34f-7329b1393e8d', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:04.167Z","commitment":"f731328ac4d55a3a3b153620efa2f9f8584f694457a074da6fa17ff46704cff5","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce57-b4e7-74c3-b34f-7329b1393e8d","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b4e7-74c3-b34f-7329b1393e8d', 1, '{"at":"2026-12-31T23:03:04.168Z","bot":null,"match":"01a2ce57-b4e7-74c3-b34f-7329b1393e8d","player":"01a2ce57-b412-759f-9f72-10284d18fa07","prev":"522db6a4cee9a60a7f8bbfafea5b74b8b7d2cebbb62705da49b6eff6f9287bcf","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 2, '{"at":"2026-12-31T23:03:03.837Z","bot":null,"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","player":"01a2ce57-b36d-724c-b118-22f47b1337dd","prev":"64fc6e88164cd8356f009fb8d00a2a975443fab23f6729e6f9d8008bd13b9aba","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 3, '{"at":"2026-12-31T23:03:03.837Z","match":"01a2ce57-b385-71fd-8800-06ca86bffba2","prev":"41dc7282c28df7c698754f53f689d626c475f8ade691f871d1443a6194618c70","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-b36d-724c-b118-22f47b1337dd","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 4, '{"at":"2026-12-31T23:03:03.840Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"de9ccccd2adb42d12ffa0b3dd78186a35ef97b19996f519abd9613a0b10e19cd","roll":{"dice":[5,1,3,3,4,4],"link":"3a332eef00708ae67a6279a4caad7c008564320eb43602bd4fb14a73af6b8d3a","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 5, '{"at":"2026-12-31T23:03:03.843Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"223d1e0c41cec98056a12128ccb00244bdbd26b2a1dff843b26047a048120f3d","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 6, '{"at":"2026-12-31T23:03:03.847Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"f6c263a3a4fdfe3f454aa3d2396e0d79c628b946117e6481e75d10cb45b153d2","roll":{"dice":[6,3,5,6],"link":"88faff8a26c157985f4cf8a7e8f9b17dd6143e51b4bc5a963ce988febc8f70c4","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 7, '{"at":"2026-12-31T23:03:03.857Z","by":"PLAYER","events":[{"points":50,"turnPoints":200,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"fdf8a5f5e89352a5c53ce9ad0273e3b68f2ca32ec64f64e96e567865aa6de00d","scores":[0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 8, '{"at":"2026-12-31T23:03:03.866Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"7a8bb4ea5c52138bb2943f40116c79c607f50b00595f98e21668dc0d6d8f91ea","roll":{"dice":[1,6,5],"link":"3768195754ae6e75a52a6010889d55e152dc0524ba2c5aa9200951fb9e535baa","n":3},"scores":[0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 9, '{"at":"2026-12-31T23:03:03.872Z","by":"PLAYER","events":[{"points":150,"turnPoints":350,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"1ae43fe882477c491448b4bf7c9c4a7ad5cc5a473f3415bcbb19f2994f32b280","scores":[0,0],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 10, '{"at":"2026-12-31T23:03:03.876Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"bank","prev":"fce7ff6a20fcdcda54fa7ee639b8b1303543d1d4d59e891e34c885ee89f39216","scores":[350,0],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 11, '{"at":"2026-12-31T23:03:03.881Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"4c7f7b829fa6929b16803621509bc5c75be30c8edd31d345b7084a17430d991e","roll":{"dice":[2,6,5,2,3,4],"link":"a1fb9c0987909ac4e4552f49c4dbd7c667463438498dcf34b3a6f085e6ef7d22","n":4},"scores":[350,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 12, '{"at":"2026-12-31T23:03:03.885Z","by":"PLAYER","events":[{"points":50,"turnPoints":50,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"5eca3ed5240ccea8caaa67e9dedf2e252eb87063aa0d511a8a9ba6015f5da030","scores":[350,0],"seat":1,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 13, '{"at":"2026-12-31T23:03:03.888Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"e33a20df659a687f26bb7b1924a5afa7f9fc74e42259b2f0f5a8ddfc99a3a68a","roll":{"dice":[2,3,3,2,3],"link":"4bfa1e5dd8e2147045f48eb3682068879a50bc31a5c156519f382d496c1836dc","n":5},"scores":[350,0],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 14, '{"at":"2026-12-31T23:03:03.891Z","by":"PLAYER","events":[{"points":300,"turnPoints":350,"type":"kept"}],"input":{"dice":[3,3,3]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"37f5786dd6947eb1c8b7dae95c3d53cdb232f03432e107e40a15347c8495d0c2","scores":[350,0],"seat":1,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 15, '{"at":"2026-12-31T23:03:03.893Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"bank","prev":"52d5a0fb32a80ca7f379f6442cf95e8f0cc80ddd79daebaf27746daaafcd94ad","scores":[350,350],"seat":1,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 16, '{"at":"2026-12-31T23:03:03.895Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"886c5e7229a46ae862f90d8d0aad5186b8bc991a8579745493e75fa319de55fc","roll":{"dice":[1,6,1,2,1,5],"link":"1b0728a19cee10b80e9ce681d9a08dd5be818dc1c737e9433002b0a200723b95","n":6},"scores":[350,350],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 17, '{"at":"2026-12-31T23:03:03.898Z","by":"PLAYER","events":[{"points":1050,"turnPoints":1050,"type":"kept"}],"input":{"dice":[1,1,1,5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"8dcd3c5c10d6b2a2b8e571fb44e1d6f054c316497db9dd867efb2a65a05dd2ed","scores":[350,350],"seat":0,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 18, '{"at":"2026-12-31T23:03:03.900Z","by":"PLAYER","events":[{"points":1050,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"bank","prev":"802470acadf9de31a565cecf6387c93effb5dfbbb96d094d3e2d69d5e0936dd0","scores":[1400,350],"seat":0,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 19, '{"at":"2026-12-31T23:03:03.901Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"f3bee25fca71e3916ea2424ef6231165de37079b3010c374bd934f4d4d1eed01","roll":{"dice":[3,4,2,4,5,2],"link":"16546022f9aa0dbd4bbaa5437b7123d3060cef640ee2a0a99729ea5c2b2bbb2e","n":7},"scores":[1400,350],"seat":1,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 20, '{"at":"2026-12-31T23:03:03.903Z","by":"PLAYER","events":[{"points":50,"turnPoints":50,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"1b44de80aafd114fb7d50b8f91dd4f4781ec2cfe636d78ea8fb2590ce947ff34","scores":[1400,350],"seat":1,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 21, '{"at":"2026-12-31T23:03:03.905Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"989ef82c5f53900114a95191bba58ab6d8795b6dd301bb58bc3757ea2b7ed045","roll":{"dice":[4,6,1,5,6],"link":"e1f2259d6b4fceed7b22e70d085577cd1203a2d31492d9f9b325e39c54ae5553","n":8},"scores":[1400,350],"seat":1,"seq":21,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 12, '{"at":"2026-12-31T23:03:05.258Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":5,"prev":"a10ccd56ac434aad08a1c91ce6cb1c21a9b855596ccaf876e160482efd56b192","seat":0,"seq":12,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 22, '{"at":"2026-12-31T23:03:03.907Z","by":"PLAYER","events":[{"points":150,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"a46b599399001c3541bb1564052b9a784b7fbd42ef5204aed3fba82e8d4b33e6","scores":[1400,350],"seat":1,"seq":22,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 23, '{"at":"2026-12-31T23:03:03.910Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"roll","prev":"ffe6d3872e9ac9c30c52467ee7ab17c88f05e3454b8f5d4efc344a41d394a6af","roll":{"dice":[1,5,3],"link":"a6d5c9bc24a558833b55d297ca4d801813aa58f55a51f5cb34282703c9c35cd1","n":9},"scores":[1400,350],"seat":1,"seq":23,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 24, '{"at":"2026-12-31T23:03:03.912Z","by":"PLAYER","events":[{"points":150,"turnPoints":350,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"keep","prev":"e584deffbae01a384f5be52b565213e62be8e921bc171d96ea249f46c285d495","scores":[1400,350],"seat":1,"seq":24,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 25, '{"at":"2026-12-31T23:03:03.914Z","by":"PLAYER","end":{"nextLink":"8a9660249539906b086ba16407460a79ab4854b4037a704c3b8be60be86c83b1","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ce57-b385-71fd-8800-06ca86bffba2","move":"bank","prev":"4731b7396df056cc52a69690ebc1767d300e0e4361cd6f938bb157018c17c257","scores":[1400,700],"seat":1,"seq":25,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 1, '{"at":"2026-12-31T23:03:03.922Z","bot":null,"match":"01a2ce57-b385-71fd-8800-099a5ff57297","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"c0a2123bae0112068fe7f8bdf7748116776e2509d581043af724189e572e0e60","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 2, '{"at":"2026-12-31T23:03:03.926Z","bot":null,"match":"01a2ce57-b385-71fd-8800-099a5ff57297","player":"01a2ce57-b35e-77f7-b347-b95fd43facf4","prev":"5398b7f65671d97ece0d170e8aae34ce4c1d2b017dd81abd2476195699d295f5","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 3, '{"at":"2026-12-31T23:03:03.926Z","match":"01a2ce57-b385-71fd-8800-099a5ff57297","prev":"0914804565e94bfff5f0310408e58ff22b9ac3a50d75615093bcb7e959f6cada","seats":[{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2ce57-b35e-77f7-b347-b95fd43facf4","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 4, '{"at":"2026-12-31T23:03:03.929Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b385-71fd-8800-099a5ff57297","move":"roll","prev":"562c518c0fd9f11a6eedee8e3ff12265c28f9fc66a3bbe8fb9443e30d77aa4c2","roll":{"dice":[1,1,5,3,6,6],"link":"ee05fdd6b971df39ec063043c6d67a35a0166c7002dc58018856f86e7b7d9741","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:03.991Z","commitment":"1fd24f5fb0b03a6a259b3950323fa54710975d74ea06b9f1139364701addc8a8","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 1, '{"at":"2026-12-31T23:03:03.991Z","bot":null,"match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","player":"01a2ce57-b412-759f-9f72-10284d18fa07","prev":"b3eb9abbe3ab0ad908b68fe9ee6bb3309831f15c7aab5d1397f8b01c59dafa03","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 2, '{"at":"2026-12-31T23:03:04.008Z","bot":null,"match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","player":"01a2ce57-b41e-74d8-a0a7-486ab7b8fd17","prev":"e08958b832d4bfb6e8e8baafe12dcdaf930efb6a1519d2b562b4b7610eb2810f","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 3, '{"at":"2026-12-31T23:03:04.008Z","match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","prev":"27107f7715c5546277fb914f43bd4b4882ebbddd312162c05c5b5dc462d551c0","seats":[{"bot":null,"player":"01a2ce57-b412-759f-9f72-10284d18fa07","seedHash":null},{"bot":null,"player":"01a2ce57-b41e-74d8-a0a7-486ab7b8fd17","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 4, '{"at":"2026-12-31T23:03:04.033Z","by":"PLAYER","events":[{"inRing":[2,6,5,2,2],"points":17,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","move":"roll","prev":"3b4acd44e7e7a10c61349bf61fd17176ee6f6a1a56e098addf886b31e1600e93","roll":{"dice":[2,6,4,5,2,2,3,2,5,3,1,1],"link":"4ee62d129ca875eaab0b09a6eb479839ab16baeac3d0628043a5c5e61631be31","n":1},"scores":[17,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:05.283Z","commitment":"3aa728a35c44c288dc1b6ca6a6fd4446215397f5490f465fede6c34c04faf1a1","diceSource":"SERVER","game":"greedy","match":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 1, '{"at":"2026-12-31T23:03:05.289Z","bot":null,"match":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"88b452619c8ad9ff7d50bfc359a68e9bbee1e2f5a03fbb591a466078b2404fdf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 2, '{"at":"2026-12-31T23:03:05.291Z","bot":null,"match":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"e5243cfd50d26fe16119131582024667b43d25c145fb2d07cba78febbbe4186f","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 3, '{"at":"2026-12-31T23:03:05.291Z","match":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","prev":"a9b5d72daedd3a05a8f96d3ed70f82d4632dc6598ddb630912e27535ae5c55f8","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 4, '{"at":"2026-12-31T23:03:05.297Z","by":"APP","events":[{"lost":0,"type":"zilched"}],"input":{},"match":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","move":"roll","prev":"34b66eb090ab51076bc8f2a16b08252de92594b286fa14cd408187aee4926683","roll":{"dice":[6,4,6,3,2,2],"link":"b0758493170731ef09639f9481dfce79155463981a7a8b2d3afcc4eb707837a9","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 2, '{"at":"2026-12-31T23:03:05.519Z","bot":"CASUAL","match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","player":"01a2ce57-ba2f-741c-b0a5-88ee40c90ac2","prev":"6237e19442af099a58ea8db65b2e4ff7dc33903c68347f632e31e71346776763","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 5, '{"at":"2026-12-31T23:03:04.039Z","by":"PLAYER","events":[{"inRing":[3,3,1],"points":7,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","move":"roll","prev":"28b034e6b8b326065cbdf45d5fc198823d8498f72a6fa56c22b51bb25ef6753d","roll":{"dice":[2,3,5,5,3,1,5,1,5,5,3,1],"link":"e8ca5af25fff62470da6ef7ce6580cc335ac3939f98d57ae12ce54ab5f2a2c47","n":2},"scores":[17,7],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 6, '{"at":"2026-12-31T23:03:04.044Z","by":"PLAYER","end":{"nextLink":"699a7a52215c6cc3b79dbbab0d1d2d80ea9b8ec7baa834035ff3c5bdf6d22279","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[4,6],"points":10,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce57-b436-76bf-91e4-cf48c021aeed","move":"roll","prev":"62d2234a9e48dc1084ef6bde2427f3eb5d2ba81c797184d554148c972992f706","roll":{"dice":[4,3,6,2,1,5,2,5,1,4,6,5],"link":"81e2cd78469f86deef483f814a17940227629b8e39e1e5707fcb7b695a42e345","n":3},"scores":[27,7],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:05.215Z","commitment":"87252252f5ab6149425f551840a53ab68e5f27e1a47067355f756c78e7a3bd32","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"zP9e2wE3nkc9pFzc-1wEM5unlkJVUSUYq0h0OD0s5Ps","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"9a9493be8cf27aeb380bfcd1c90130e5e3102c185da82a11c2b2a653a078b9bb","key":"Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc"}]}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 1, '{"at":"2026-12-31T23:03:05.219Z","bot":null,"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","prev":"7dfd6c4b00ca5cb1abeb5b8f369d3d5c317916b361266b49a52b1029630c1128","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 2, '{"at":"2026-12-31T23:03:05.223Z","bot":null,"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","prev":"84595d52e1ee6402889b048e9c2f5d0d475592b1a38ec676af127cb2d73ac47c","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 3, '{"at":"2026-12-31T23:03:05.223Z","match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","prev":"f0be847fedf882fb616b448c77a9192eb694c231508bc5d958cea536b7597aed","seats":[{"bot":null,"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 4, '{"at":"2026-12-31T23:03:05.227Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":1,"prev":"ca3fc71d682efa6a2ac7291ee1ac1eff1c8e2110e1f8a7d0140673ee934a9d10","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 5, '{"at":"2026-12-31T23:03:05.236Z","by":"PLAYER","events":[{"inRing":[2,1,3],"points":6,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"747ef3c61f62acf8fc27b9f17ae397cc469dadda02469dc1cde4e2d44172a1c7","roll":{"dice":[2,4,1,1,3,5,3,5,2,4,3,5],"link":"3185d8da99ee67bb6dcb15382a944903391eb9a2d9df980ac843c2453bcee096","n":1,"witnesses":[{"link":"41337bdf16d24b8ff5e62d190edf55865ede9a9b4b4f3d095e8dd46dca12ed90","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6NCwiaGFzaCI6Ijc0N2VmM2M2MWY2MmFjZjhmYzI3YjlmMTdhZTM5N2NjNDY5ZGFkZGEwMjQ2OWRjMWNkZTRlMmQ0NDE3MmExYzcifQ.07e9hPtPKLjBlmIM_7jfsCufxySfkFb6etmBOlPe4qKMFSfJF7jSMDdiimrzSTRaV_FEbU-sYVJcrmiSOyQrCw"}]},"scores":[6,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 6, '{"at":"2026-12-31T23:03:05.239Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":2,"prev":"70def7bbc090935ae7c62ffb58333eb075cd834be49e7c37e29d8d2986289d67","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 7, '{"at":"2026-12-31T23:03:05.243Z","by":"PLAYER","events":[{"inRing":[3,5],"points":8,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"f6083fb021f047583f382e35359bfb2aa00805bbeb640c64e4913bffdd30a8e2","roll":{"dice":[4,3,3,5,3,4,4,1,4,2,4,6],"link":"1240966a7c83f602fb84d60403e2c53d68ed0708a26a3aa05f71fc779257f84a","n":2,"witnesses":[{"link":"8cc1d69c82b1638ffca9033c098579dff3b6133550e242b72bf2297e80b73b49","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6NiwiaGFzaCI6ImY2MDgzZmIwMjFmMDQ3NTgzZjM4MmUzNTM1OWJmYjJhYTAwODA1YmJlYjY0MGM2NGU0OTEzYmZmZGQzMGE4ZTIifQ.g1k3b5BVkgvBZRznsRJGWJLF6jHVGxTho78dy-j8Z50ysF6ba1yNxFb6LG6xEWwbxmr94AK7LvFQBK8yv5jRDg"}]},"scores":[6,8],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 8, '{"at":"2026-12-31T23:03:05.246Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":3,"prev":"d655f15239f49d295c1a5ee68b2fc78a81173f550cd142769be52317ac6c7942","seat":0,"seq":8,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 9, '{"at":"2026-12-31T23:03:05.249Z","by":"PLAYER","events":[{"inRing":[2,1],"points":3,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"99d0146f3ab90e52e584a4b64affe51dde111d18d9b36e5321ade1f1b9af4255","roll":{"dice":[1,1,2,5,2,1,5,5,4,4,3,2],"link":"2531649459ce83594099b6048d4432fba8ea04d10098071aa2d2f45a4d0942b6","n":3,"witnesses":[{"link":"2a840045e0ed3f551950ca899628011a4a16f6289b7ff8dbe3014b213ff9a58f","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6OCwiaGFzaCI6Ijk5ZDAxNDZmM2FiOTBlNTJlNTg0YTRiNjRhZmZlNTFkZGUxMTFkMThkOWIzNmU1MzIxYWRlMWYxYjlhZjQyNTUifQ.UjcSChcoq03etrmZvZkU9Qf2d1OlYwjyGdnKiTzo8_Ei_ScDuRDtwOP8kQwM5Pe_B7G60TtE2KANREF2u82uAQ"}]},"scores":[9,8],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 10, '{"at":"2026-12-31T23:03:05.252Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":4,"prev":"0a3fdd8ff6102223dd79265ef8f0f79e8465a9b7008e118dbd62054aa1604a6d","seat":1,"seq":10,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 11, '{"at":"2026-12-31T23:03:05.255Z","by":"PLAYER","events":[{"inRing":[5,6],"points":11,"team":1,"type":"landed"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"e22e58c2f699345051006b825b2701f161119c444297458bc47bcd45e61ae64d","roll":{"dice":[5,5,5,2,6,2,4,2,4,4,2,6],"link":"aa9df59f3817faaad508c4cd109808437aee9dfefab0cdcf67aa864c89de87a5","n":4,"witnesses":[{"link":"61d6ef4cd5ac8302bfc5a720435cb2615fef2a69b21f7b11450547ccc764918d","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTAsImhhc2giOiJlMjJlNThjMmY2OTkzNDUwNTEwMDZiODI1YjI3MDFmMTYxMTE5YzQ0NDI5NzQ1OGJjNDdiY2Q0NWU2MWFlNjRkIn0.chhqKlWA-tBzWJlC6nS9DPVjzu_ZwBwOTcd2ZP2HyEFotT5SO93cdedqj78j2xdRF6VRPk7wbxFxaQbTWZyYBg"}]},"scores":[9,19],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 13, '{"at":"2026-12-31T23:03:05.261Z","by":"PLAYER","events":[{"inRing":[2,3,3],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"e94a8a5552e9099c3d51d6548fa59c3f70d9cb4bd72e0e450d80a393a8b6dd09","roll":{"dice":[2,6,2,3,3,4,1,6,5,1,2,5],"link":"5e50e591d5c287f5d1eccebb533f44d7926b25e550204a841d306d54a3adc428","n":5,"witnesses":[{"link":"8737fb1e9391d58725dcad9459af258ea84eeba4d89d0b5c496d476b896f6ebc","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTIsImhhc2giOiJlOTRhOGE1NTUyZTkwOTljM2Q1MWQ2NTQ4ZmE1OWMzZjcwZDljYjRiZDcyZTBlNDUwZDgwYTM5M2E4YjZkZDA5In0.C8j2NhgKx-SuG8_mwKUKDKO65lYIKDd9dAiNmA14dQuYsDQVr_RZSaEAn7H-qM1IQdpYfm_7I_oe-O_V-U8lDw"}]},"scores":[17,19],"seat":0,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 14, '{"at":"2026-12-31T23:03:05.264Z","by":"PLAYER","input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","n":6,"prev":"dea4c3fa115b02f219701b27d95423652da60c238c57c10d38a6e3bea590095b","seat":1,"seq":14,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 15, '{"at":"2026-12-31T23:03:05.267Z","by":"PLAYER","end":{"nextLink":"9f2b4185cd7807134067b7a976f4ea2ac1602bbafbb9bdb56c1071338c43546f","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,4,3],"points":8,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"d93edeb2ffa6e095d3030cef97337c73c6681eb87525d12e41e0ae7c9c5e14ba","roll":{"dice":[1,4,4,3,2,4,1,5,2,2,5,6],"link":"50ea2207d0d00e7f7dce4d79c39ecf433e6c316d6c3ac71e7d444330cd630a73","n":6,"witnesses":[{"link":"38448391443f00e5b6652dfaf59a89e31bd315f0ee1faa983f98de33e7a71d15","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTQsImhhc2giOiJkOTNlZGViMmZmYTZlMDk1ZDMwMzBjZWY5NzMzN2M3M2M2NjgxZWI4NzUyNWQxMmU0MWUwYWU3YzljNWUxNGJhIn0.fp5R_u28QAZLAfsVa8a6GcNmnznuvrMVrHa58w4AKQ9EtDHA1JkPYPwF0S_bY1tO8azBhMo_9ktUIgnDjy06Ag"}]},"scores":[17,27],"seat":1,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:05.469Z","commitment":"84f8110cc1c9f82385191b8110a304f94b4928439db911448c1ba368cf6d46a0","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 1, '{"at":"2026-12-31T23:03:05.473Z","bot":null,"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","player":"01a2ce57-b9e6-7770-b398-e572af311697","prev":"825a6797b050527350fde60465a02ba36ac9d0bf338447ab2bce13d8f118ca71","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 2, '{"at":"2026-12-31T23:03:05.477Z","bot":null,"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","prev":"0b0ff83374e20cf4d0b52d6231bb6bbae9bd4b25a637352d350f7c19d6f052cc","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 3, '{"at":"2026-12-31T23:03:05.477Z","match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","prev":"268406f85fc66d89281ff81ab15da8ae6126023020883978f1ab4693a393f804","seats":[{"bot":null,"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 4, '{"at":"2026-12-31T23:03:05.481Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"3fc92c61e398e3c8526fe4f379878f928dc1034087a98f963d8fd804003a3f39","roll":{"dice":[1,3,4,1,5],"link":"2879dbd8603bb57ef8f7c49580dbfcb06b6f8f1c700afde34f8432e20d2f74cd","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 5, '{"at":"2026-12-31T23:03:05.483Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"67db48141ea414a7bb59a683326cf20fa7200a1ef47fc1c45528e1614d6e9309","roll":{"dice":[6,6,2,6,5],"link":"8f5efc5d5e0fe28c5d74926e9813c5d72355d6d4704a294e1cfc6d2e1fa50220","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 6, '{"at":"2026-12-31T23:03:05.486Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"6a17665d3f21dcac68688c27b9dc69137f0a1f3b092432ee1784b4426c689ac6","roll":{"dice":[6,1,5],"link":"df0cc146f4b5d99426f3335a487e2cf61d5408fa222c895ffe1e106dbc6dcd6a","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 7, '{"at":"2026-12-31T23:03:05.489Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"9b3dfc16b7250c5b859e0dd6c5360faa71e2beb882cac51276aa3715d4d11b7d","roll":{"dice":[6,2,2,6,5],"link":"82ee6d397d9956f37fdb0fab30a157f711a0fa07f947f055d9216b09fa2ee09a","n":4},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 8, '{"at":"2026-12-31T23:03:05.491Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"1cf5b4624168ec75ac2d9d06e6aa2ba3c78e82f2b69cafea56c6612502319ec4","roll":{"dice":[6,6,1],"link":"2bcb4982a53dd2769329c670c9723b999c4631422bfa904cedc013b155dd55d3","n":5},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 9, '{"at":"2026-12-31T23:03:05.493Z","by":"PLAYER","end":{"nextLink":"a9813496b3c1424b00f6989fdb37a7fc10df9ff18da103cd623cf173ead7cb48","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"dice":[4],"type":"setAside"},{"cargo":3,"type":"banked"},{"chips":2,"seat":1,"type":"potWon"}],"input":{},"match":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","move":"roll","prev":"aa5f8f8f55dae43a9fd1f7db9fac9a5fd7fd75251a2b8d498ea9e11ad09b86cf","roll":{"dice":[2,1,4],"link":"a584462f777110fbd5cc2ad0f70fa3c1bea31d6377ac8bc998b5954b0933287a","n":6},"scores":[-1,1],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:05.498Z","commitment":"3f85b9c992167e380e197324c969ddcd307f9f07fbb8c9829c3631ffd89eeeb6","diceSource":"SERVER","game":"whamee","match":"01a2ce57-ba1a-7409-984d-37f09ebe9984","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', 1, '{"at":"2026-12-31T23:03:05.502Z","bot":null,"match":"01a2ce57-ba1a-7409-984d-37f09ebe9984","player":"01a2ce57-b9e6-7770-b398-e572af311697","prev":"15ea63c366d302c01b340b4d4656684a4e2447bf42451210a43ba3c2a75b6bda","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', 2, '{"at":"2026-12-31T23:03:05.504Z","bot":null,"match":"01a2ce57-ba1a-7409-984d-37f09ebe9984","player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","prev":"d6e555b5c2ddd660c8ddd77485b6d2b414c1b5003a6a8475bf2d8b3ac5da5f40","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', 3, '{"at":"2026-12-31T23:03:05.504Z","match":"01a2ce57-ba1a-7409-984d-37f09ebe9984","prev":"aec610b563e89e075d661561f45dc50daf761b87dd1d33a84c6eaeeef9c21d26","seats":[{"bot":null,"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', 4, '{"at":"2026-12-31T23:03:05.507Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-ba1a-7409-984d-37f09ebe9984","move":"roll","prev":"4c759226c1ce882393b521d48426b206603e6080575dc1231ba542b66ed3d250","roll":{"dice":[1,1,5,3,6],"link":"f02478d30d97b7085da5db2a151d9dbdf7d192aabf5c4ebfacd8bcb57e62f6f5","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 0, '{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","at":"2026-12-31T23:03:05.512Z","commitment":"6af15dd38dd137b12c0eeb3cdb7f7d6fbc71ee7fed5638525dfe75b94a4bb306","diceSource":"SERVER","game":"greedy","match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 1, '{"at":"2026-12-31T23:03:05.516Z","bot":null,"match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","player":"01a2ce57-b9e6-7770-b398-e572af311697","prev":"82f59e41fc25cf0d9608772bd38a3ec7022b10eafb158f58d9f919432bc43059","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 3, '{"at":"2026-12-31T23:03:05.522Z","bot":"EXPERT","match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","player":"01a2ce57-ba32-73f7-af8d-cdbf95c7b1e1","prev":"983234fccfaef90f7ab83f8feacfb3567d5c0909d2f3c8343faa0c247dda93b9","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 4, '{"at":"2026-12-31T23:03:05.522Z","match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","prev":"0989a05f8e913fd451a14c1047118bb609665a8d6d0aa7ebf6b3f6c69487b098","seats":[{"bot":null,"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2ce57-ba2f-741c-b0a5-88ee40c90ac2","seedHash":null},{"bot":"EXPERT","player":"01a2ce57-ba32-73f7-af8d-cdbf95c7b1e1","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 5, '{"at":"2026-12-31T23:03:05.525Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","move":"roll","prev":"a953a81464b685bb4e7809299712284508c1abff2614dadae86a9cc5c06f2b21","roll":{"dice":[1,5,1,1,2,4],"link":"d7f500ca88b2ae13e5dc092e377b187f52e4807357be686b758932d95cb0a18c","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 6, '{"at":"2026-12-31T23:03:05.527Z","by":"PLAYER","events":[{"points":1050,"turnPoints":1050,"type":"kept"}],"input":{"dice":[1,1,1,5]},"match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","move":"keep","prev":"3a45946ca3c94014c51a3dc8d2d0c45d0d47820b747569fc55aa14408d3421f2","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', 7, '{"at":"2026-12-31T23:03:05.529Z","by":"PLAYER","events":[{"points":1050,"type":"banked"}],"input":{},"match":"01a2ce57-ba27-715e-9e17-9e5bfa595541","move":"bank","prev":"13fcc3014501e11d6f87ad8b0f29a40b4fe049ffb611d139f97c22b2593586dc","scores":[1050,0,0],"seat":0,"seq":7,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('9f91f7767cf6ca6f2b6015c28795151d366067ce49776bfeebfbad4b8cb92f23', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b11a-758e-b060-3ba897e54535');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 6, true, '{2,1,0,1,1,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', 6, true, '{2,1,4,3,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', 6, true, '{1,0,3,1,3,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', 5, false, '{0,0,0,0,1,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', 4, true, '{2,2,1,1,0,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', 6, true, '{1,2,2,0,1,4,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', 5, true, '{3,3,7,2,7,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', 6, false, '{3,11,8,5,4,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 10, false, '{12,14,10,10,15,11,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', 6, false, '{7,7,6,3,10,3,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', 4, true, '{2,0,1,0,1,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', 25, false, '{7,7,9,6,8,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', 4, true, '{0,2,1,1,0,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 15, false, '{10,16,10,16,14,6,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{52,66,62,49,67,46,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2ce57-b32d-7279-9ccd-1911b2aabab3', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', '{01a2ce57-b28c-74d5-b90d-20bb95c07601}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '977a9d65-eb60-47fc-8a00-22afd1569ae0', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2ce57-af04-71b8-bc2e-2be469b7beeb"', '2026-12-31 23:03:02.657+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'a4b6c33e-604a-4993-a6c9-52f573fb85c4', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2ce57-af23-723c-95b1-a68e83a2d5da"', '2026-12-31 23:03:02.689+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '574322ed-03c9-4e00-84be-443a3690f383', '6oWQJ7UXFCPkjPptD9nf81nCgV1DUECjq8_sNkwWpgs', NULL, NULL, NULL, '"01a2ce57-af36-742f-afaf-5ec7b6ca8aba"', '2026-12-31 23:03:02.705+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '17f5fb94-6d5d-4dc5-acf8-798bd8ff8f78', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce57-af52-7254-8f2a-2f04fca32443', 0, 0, NULL, '2026-12-31 23:03:02.745+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ae468b05-e6da-43b2-83d7-3edcab7e675a', 'spFVZUFMFfVeVhZ8YcwZBbQkj9HOI-hx0_g0nHPbKvE', '01a2ce57-af52-7254-8f2a-2f04fca32443', 1, 1, NULL, '2026-12-31 23:03:02.76+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'ba09765b-34f2-4811-980b-85eaf2e383e8', 'F5mZDZBe-5KmYi3mEeGckyVeg67MWLNu_rCJuvIJBP8', '01a2ce57-af52-7254-8f2a-2f04fca32443', 2, 3, NULL, '2026-12-31 23:03:02.771+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '7a605c4b-26c3-432b-bf16-347e6326cba3', 'BTNiseXJeV2rZ5urfWwFEhvIhysUhMExmhSrHnYWcm4', '01a2ce57-af52-7254-8f2a-2f04fca32443', 4, 4, NULL, '2026-12-31 23:03:02.789+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'b9fe684c-d7c9-4692-8dd5-fb629a119c25', 'CcTXPEoIXpflZ_9Yp7QowYp8ZoNuClWKu6G9iqB8zD4', '01a2ce57-af52-7254-8f2a-2f04fca32443', 5, 5, NULL, '2026-12-31 23:03:02.797+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'de7fbb4b-6dc7-4a4d-9b21-d762c67c9404', 'BTNiseXJeV2rZ5urfWwFEhvIhysUhMExmhSrHnYWcm4', '01a2ce57-af52-7254-8f2a-2f04fca32443', 6, 6, NULL, '2026-12-31 23:03:02.803+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'a3fa2511-5134-4834-b73f-ff1b3c8ed09a', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce57-af9a-769c-928b-5c913993863e', 0, 0, NULL, '2026-12-31 23:03:02.814+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '744f2e4e-420d-4006-bab1-c2987f4c5dc4', '3bPssCj1WPY4UJasTjUBqSA2-U-Oe99Fo2IBtKO_HII', '01a2ce57-af9a-769c-928b-5c913993863e', 1, 1, NULL, '2026-12-31 23:03:02.823+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '1d23d2cc-7e5c-4213-8741-8f35520572db', 'SF2eV3mmt6jzyUWAOQCCSLz4aj-s25gFVgfiMCD2x3Y', '01a2ce57-af9a-769c-928b-5c913993863e', 2, 3, NULL, '2026-12-31 23:03:02.828+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '04116347-a048-4390-9b57-67d7edd18051', 'V-PkliwQP7vVJ2UvXdXEowfPW0kYGZWf4V-MYx9q_LM', '01a2ce57-af9a-769c-928b-5c913993863e', 4, 4, NULL, '2026-12-31 23:03:02.836+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '0fe344d2-64e7-4ffb-ab03-7a60b145b18e', 'V-PkliwQP7vVJ2UvXdXEowfPW0kYGZWf4V-MYx9q_LM', '01a2ce57-af9a-769c-928b-5c913993863e', 5, 5, NULL, '2026-12-31 23:03:02.84+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'abb6c41e-de5d-4928-9c14-220c174ec1a4', 'V-PkliwQP7vVJ2UvXdXEowfPW0kYGZWf4V-MYx9q_LM', '01a2ce57-af9a-769c-928b-5c913993863e', 6, 6, NULL, '2026-12-31 23:03:02.846+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '7925f62c-3a32-4d76-99de-bde19f1a164a', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 0, 0, NULL, '2026-12-31 23:03:02.856+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '1ba20613-64ac-4efe-b22e-046f350bdecb', 'z41EIPTRq9Y5Y6TGtItgWVihY7_Vo8XhnWJZ-P5BLlg', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 1, 1, NULL, '2026-12-31 23:03:02.861+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '08640d17-ce00-46a0-8f34-36b521360d6a', '24ruktmQAqeTM_KB3YqL5HRIGNiTaZSnlFCWYiCk80w', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 2, 3, NULL, '2026-12-31 23:03:02.866+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'bbc3d063-30c9-4184-9cd1-ff7d842f3a39', 'Wdh4gqFXoeAyY3svCu_pCGfk7qxIl-gwVrrtr_R8XOw', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 4, 4, NULL, '2026-12-31 23:03:02.873+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'a0cb0da6-0ae5-4130-9091-fc32370890ac', 'Wdh4gqFXoeAyY3svCu_pCGfk7qxIl-gwVrrtr_R8XOw', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 5, 5, NULL, '2026-12-31 23:03:02.879+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'b5d6fd7d-3c6f-4bdf-9abe-287cbf69c21f', 'Wdh4gqFXoeAyY3svCu_pCGfk7qxIl-gwVrrtr_R8XOw', '01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', 6, 6, NULL, '2026-12-31 23:03:02.883+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '8afcdd52-be98-45eb-9160-0a4a26934e44', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 0, 0, NULL, '2026-12-31 23:03:02.895+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '3b9c864f-94fa-493e-a975-1612ecbcbf41', '27O9Jv3KUBn72i3gP35bmFfdqDePmqU4pjhhwnb6MYk', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 1, 1, NULL, '2026-12-31 23:03:02.902+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '36d23f43-2e25-4aad-a625-1ceb720040cb', 'Hla5Wjd0Knkc3VjAb35KYOCuJ3JhvXrqmAbEENi6BtA', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 2, 3, NULL, '2026-12-31 23:03:02.915+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '3c993d51-3076-4a5c-971b-d39d83ca8d43', 'UqVW88k9jgtfhIB4RjZ6fpY43wzx_zfNr8BnHah40W0', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 4, 4, NULL, '2026-12-31 23:03:02.924+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '37934a32-d2ea-487a-a47a-c9bb70377489', 'UqVW88k9jgtfhIB4RjZ6fpY43wzx_zfNr8BnHah40W0', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 5, 5, NULL, '2026-12-31 23:03:02.929+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '3c93d631-4808-40f5-8314-f1fe825fdb85', 'UqVW88k9jgtfhIB4RjZ6fpY43wzx_zfNr8BnHah40W0', '01a2ce57-afea-7272-ba75-b6ba8c0a5216', 6, 6, NULL, '2026-12-31 23:03:02.933+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ed1d7468-8ccd-4a10-85bf-c74dc74bc2a7', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ce57-b019-7275-ad2c-a57649a13aab', 0, 0, NULL, '2026-12-31 23:03:02.939+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '7ac5d368-2910-4e49-be5e-a718e35b2f4e', 'DHYTn9qPolb_VvtIge0II9m7Rsga3NuQC1tzN5fogtw', '01a2ce57-b019-7275-ad2c-a57649a13aab', 1, 1, NULL, '2026-12-31 23:03:02.943+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '608c3b43-7828-4fbf-80db-09922a0ab748', 'TzvrD6Xf6TMtrDTaDG6j5sPP2RAypaLf7fAzjUiFyjw', '01a2ce57-b019-7275-ad2c-a57649a13aab', 2, 3, NULL, '2026-12-31 23:03:02.946+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '9ff94395-5d02-4b15-b987-ac5358c53a49', 'IfyjP8KMCQ8pPuFi_FTLpc8wCC8IvUv058aMVBhE0j4', '01a2ce57-b019-7275-ad2c-a57649a13aab', 4, 4, NULL, '2026-12-31 23:03:02.95+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '2207c1a4-170c-4f93-936c-95d68473f8d8', 'IfyjP8KMCQ8pPuFi_FTLpc8wCC8IvUv058aMVBhE0j4', '01a2ce57-b019-7275-ad2c-a57649a13aab', 5, 5, NULL, '2026-12-31 23:03:02.953+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '6e65dd4e-8993-47da-b293-2090e1044761', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 0, 0, NULL, '2026-12-31 23:03:02.963+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '4a55becd-87e7-4a57-a3d4-dc01876c4646', '8uS2wBub3pPdTVOTKycXKU1Dd3JogNkt-hCwvJi4Fzs', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 1, 1, NULL, '2026-12-31 23:03:02.969+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'e9b3574a-6a2e-499b-abfb-e9b8655f1537', 'Liwe87YjvxSTSYy0jJFFyoamrwi0S5QH-xDykpzvlZg', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 2, 3, NULL, '2026-12-31 23:03:02.973+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'c8e8f5b6-de31-4a30-a923-8f45824c7595', 'F97ZyNFilYXR_-ZCDG8lxIqqrRsIMOFmPV_rLZ7ggz4', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 4, 4, NULL, '2026-12-31 23:03:02.977+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '22865e71-cc58-4275-8e05-b2ab057fba04', 'L0G2MmTC9zCLP45AcYLF_Xb9XV1SwGuvnOfzFDeZaJo', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 5, 5, NULL, '2026-12-31 23:03:02.983+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '9c1bb8bd-66e0-4fdd-973b-0c7d42ec4c04', 'F97ZyNFilYXR_-ZCDG8lxIqqrRsIMOFmPV_rLZ7ggz4', '01a2ce57-b030-72e8-8eca-0419fe19fee3', 6, 6, NULL, '2026-12-31 23:03:02.986+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '54ad45d7-daa6-41c4-ab3d-a0c90ad9b442', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2ce57-b04e-70a1-b579-bef1ee8da34c', 0, 0, NULL, '2026-12-31 23:03:02.992+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'fa342809-2b0c-4f2a-9563-66b84074d118', '4bUHOfJNhXU0odpLAANz-DJh65NRMb7ot72wCsMVOT8', '01a2ce57-b04e-70a1-b579-bef1ee8da34c', 1, 1, NULL, '2026-12-31 23:03:02.995+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'cbdbaa48-f2c1-4b6b-b10c-0fcb876a8bcf', '8Ew79QbA4zkkiRSHX6UEdScLo55eHj678Xv9tSnirbw', '01a2ce57-b04e-70a1-b579-bef1ee8da34c', 2, 3, NULL, '2026-12-31 23:03:02.998+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'c23c6736-b18b-4ccf-a56f-2b90e9b27c69', 'yc92uh6EabAYHSC6cBnnNjQtBsfhvox4IwmYDPfdR6U', '01a2ce57-b04e-70a1-b579-bef1ee8da34c', 4, 4, NULL, '2026-12-31 23:03:03.002+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'b331021e-06ae-4078-9602-924feaa224d9', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 0, 0, NULL, '2026-12-31 23:03:03.007+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'eae9df2f-b48e-445e-8f09-67bc6d743941', 'jseAthw6Tne6B4lzMPhBkDKvhkyJWss0LieKT0Jujn8', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 1, 1, NULL, '2026-12-31 23:03:03.01+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'ecad3a7c-aadf-4052-b1b1-6e3a35e3b78c', 'mVYcbbZZukRVpqTG_UEFGFF0uCAHw6G2nVhpjJRDSuY', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 2, 3, NULL, '2026-12-31 23:03:03.017+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'ca30e301-ee43-4fdd-a1a9-ace9babaf62c', 'fXMAP61xpV3khh5KlMmRck6ZPMnK8QQsF7MWQ13kjMY', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 4, 4, NULL, '2026-12-31 23:03:03.023+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '0c6c0425-d963-4c88-99b3-c760ce1a088c', '0rG3J5Sm75ZzgxxQNvYXVSteBbNWmNkVB89ViMYp4EU', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 5, 5, NULL, '2026-12-31 23:03:03.033+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '4dd5272d-98d1-4ff1-90e7-9f9319966317', 'RU8-w7-axwMYGphBU5KaS-WkISzG7l7SIRIVxyc0g-U', '01a2ce57-b05e-7317-a1fa-66da7c01422b', 6, 6, NULL, '2026-12-31 23:03:03.037+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '2f7ea78c-e32d-4452-880f-e2e5e2a1e2e7', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 0, 0, NULL, '2026-12-31 23:03:03.05+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'd4612993-2cce-4642-b30c-c6f17c23995f', '9Vw1l5DlKtz3dLFIlFGBozqbRM7Dd4M-KTADS1En-cE', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 1, 1, NULL, '2026-12-31 23:03:03.055+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'd9e6323d-b377-4cf8-9a5f-6fc5ed0d43a5', 'sRGN6tagyjxma1un8XCatOqFW6vvE6RsOAQHPH6y2-k', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 2, 3, NULL, '2026-12-31 23:03:03.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'f4886a4d-6e4c-4837-abef-0ff1acbaf63c', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 4, 4, NULL, '2026-12-31 23:03:03.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'f5e6ca69-1f5b-418e-bcca-2a87a710ff33', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 5, 5, NULL, '2026-12-31 23:03:03.067+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'fa46abae-60e3-4be7-9e8a-c7faad7017bd', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 6, 6, NULL, '2026-12-31 23:03:03.071+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '8adc36ed-2f4c-4281-bc8c-bc1385c63daf', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 7, 7, NULL, '2026-12-31 23:03:03.074+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '2712225e-f1b0-4023-8731-8e43acca5089', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 8, 8, NULL, '2026-12-31 23:03:03.078+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'cc7fdf6c-cec6-446d-9563-bdac8b294a21', 'GRFmBKm-A6MkMcIm2-vc1QpiwPjhMjRMG2GQ40wAIP4', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 9, 9, NULL, '2026-12-31 23:03:03.082+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'c42f0795-56b7-4d90-89dd-859ed22f481f', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce57-b0af-7315-a5fb-ed875753ac88', 0, 0, NULL, '2026-12-31 23:03:03.089+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '4296d97f-8f45-434a-8b17-eb765b854fb3', 'maasXdHcDmDnfTW3GjZRGHHG-PmqrqSYUi-ufV2fJaQ', '01a2ce57-b0af-7315-a5fb-ed875753ac88', 1, 1, NULL, '2026-12-31 23:03:03.096+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'a65430e6-2184-42c6-b763-3325d2e5ed4a', 'j-sRBECzUHXODdcWLeX7lxTv6xsw_R_2JatL2wX77Ig', '01a2ce57-b0af-7315-a5fb-ed875753ac88', 2, 3, NULL, '2026-12-31 23:03:03.101+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '9c72d835-c2dc-47fb-af44-420ce101b985', 'mzTSTR9vODpF0E3IfRY1_ArgeyLcTSNgUye9-74q2GI', '01a2ce57-b0af-7315-a5fb-ed875753ac88', 4, 4, NULL, '2026-12-31 23:03:03.105+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '832513c3-742a-4c87-b551-1eac7eff1a2b', 'gJcPvqgZvmeWyQWKLmBRfUAnXpGPIfRjJtleU78AUao', '01a2ce57-b0af-7315-a5fb-ed875753ac88', 5, 5, NULL, '2026-12-31 23:03:03.108+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'fe4504d2-ace9-42fe-b2bc-9d828c1dc653', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', 0, 0, NULL, '2026-12-31 23:03:03.114+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '4552005f-7136-4a9b-88e0-6c0b4d32a173', 'eJ7yiyiHs8NOYU2Ppn0CZGv4PsWCFuGaFo8D4UF_fdU', '01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', 1, 1, NULL, '2026-12-31 23:03:03.118+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '7cab6aa5-fd6b-47ae-8044-01ac3cf28183', '_fbpQ-HmCrLRyyOvOc_y33JmyltU9Srp_cV7MG84w0g', '01a2ce57-b385-71fd-8800-06ca86bffba2', 1, 1, NULL, '2026-12-31 23:03:03.834+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '23ff0b9d-5f04-430d-a351-db7113bc3cf0', 'ueis0UCN9NRV1FdSvLmdy9OxhOtiivzlMVOu7E45dvU', '01a2ce57-b385-71fd-8800-06ca86bffba2', 2, 3, NULL, '2026-12-31 23:03:03.838+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'fd2a6c31-e008-4d30-b781-c8d02f9a6abb', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 4, 4, NULL, '2026-12-31 23:03:03.842+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '7d6c85cb-4a36-4437-a90b-698580871193', '4586W4-E-xCdr6-Y7EUc9WRHkC86qIhQfukgPwKq6ec', '01a2ce57-b385-71fd-8800-06ca86bffba2', 5, 5, NULL, '2026-12-31 23:03:03.845+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'b6d15277-1ef7-402b-9a59-6f5411172188', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 6, 6, NULL, '2026-12-31 23:03:03.851+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '70f982e9-c3bc-4108-9451-094c0586861c', 'aHHZUpPUbtA0XdgVJQttPnx1gOrEklwEJhh3hRgvxIU', '01a2ce57-b436-76bf-91e4-cf48c021aeed', 5, 5, NULL, '2026-12-31 23:03:04.042+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '00626ef9-3e4d-4bc6-8142-1be2b462ab37', 'aHHZUpPUbtA0XdgVJQttPnx1gOrEklwEJhh3hRgvxIU', '01a2ce57-b436-76bf-91e4-cf48c021aeed', 6, 6, NULL, '2026-12-31 23:03:04.045+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '56690d5b-94af-4158-9ed8-fb2ebaec2680', '4eet-1fwGaubEi8dKgEzmx1jdDWXAPMTMO8x9Dr6hGM', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 0, 0, NULL, '2026-12-31 23:03:05.216+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '90653fdf-5c2a-442f-a350-3e141490f2f5', 'QnABRbpd1HGVG4MMEPDbP-PwMZs9R5ufccLh2q85fHk', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 1, 1, NULL, '2026-12-31 23:03:05.22+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '126ceaad-e239-47f7-9bb5-2f2eacf2b0e9', 'ZqMpgvWa8MLwiQeTvkeRDN3zSkVZ3bN5PNFWbi8oJpk', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 2, 3, NULL, '2026-12-31 23:03:05.224+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '651e365c-5ed3-4bfe-9818-9e707366fcf1', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 4, 4, NULL, '2026-12-31 23:03:05.228+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'dc6533e3-e6ae-4bed-9973-30d7bfb7e124', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 6, 6, NULL, '2026-12-31 23:03:05.24+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'b34142da-66d9-4a52-bc83-cf3efab9a94e', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 8, 8, NULL, '2026-12-31 23:03:05.247+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '68995013-6e78-4920-9f68-b5a5b00661f1', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 10, 10, NULL, '2026-12-31 23:03:05.253+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '90866153-f6e4-426f-bc34-7828b516425e', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 12, 12, NULL, '2026-12-31 23:03:05.259+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '161ab99f-9424-477f-b496-1b66beb021a7', 'HhBirmbVZzCTu5BI0hLHWs-XY0fq5usaHKgkGMMgO4w', '01a2ce57-b8fa-7509-988e-a186916ee2f8', 14, 14, NULL, '2026-12-31 23:03:05.265+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '87b5152c-b346-4d98-b397-304d063b1f01', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2ce57-b0d4-72a6-990c-bed291adc719","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T23:03:03.125Z","revokedAt":null}', '2026-12-31 23:03:03.123+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'a0f35463-9fc3-44d2-9e7a-9fc2e7a900ea', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2ce57-b0f1-7249-b57a-a857932a97b0","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T23:03:03.153Z","revokedAt":null}', '2026-12-31 23:03:03.151+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'b8a0d581-b31b-4275-a087-2bce8295209f', '7mzeVyv8rp9MxUYlvRYaJAIGW1Nj3Ax9bUyLNh108LY', NULL, NULL, NULL, '{"id":"01a2ce57-b0f1-7249-b57a-a857932a97b0","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T23:03:03.153Z","revokedAt":"2026-12-31T23:03:03.170Z"}', '2026-12-31 23:03:03.168+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '8df8d73a-3606-4e55-a964-6a2e5af7b4df', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2ce57-b11a-758e-b060-3ba897e54535"', '2026-12-31 23:03:03.191+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'e7ee8507-d083-491d-be49-6873ef6c0e0b', 'HFbpRauTnbpEZmfg4ULmWQiyCeu3weO0Kw6gXxbYPs8', NULL, NULL, NULL, NULL, '2026-12-31 23:03:03.211+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'a84824a1-ef25-436f-810d-e0f52825e7d4', 'HnG1sqWykLPpGneHWGwG243OlHcCKfOJsu5qHm_gueo', NULL, NULL, NULL, NULL, '2026-12-31 23:03:03.238+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ee87b6ae-5343-4601-a8f0-2529be09ad8e', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 23:03:03.282+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'c5785ff9-f923-4275-9a21-264a73dc2da8', '4dbBbOCFYlP498eSjajIvwjxPOah7ojjmWKNv0ZTxG8', NULL, NULL, NULL, '"01a2ce57-b205-743a-9e40-eca5fdc303a2"', '2026-12-31 23:03:03.411+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '927dfd83-bf21-4a24-87f9-2620c9a20f80', 'wZn9jRI5ZNP3Lby8EJ8ywbB6KzF5x-e--wQwayUV5zY', '01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', 10, 10, NULL, '2026-12-31 23:03:03.451+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '213bb332-fdd0-44d3-8634-166fde84706a', 'k_yToWDpyiKA8ThNrjCGld-IS9SVaXx1ec8RImSDHYY', NULL, NULL, NULL, '"01a2ce57-b26a-7261-80a5-be1925098c1b"', '2026-12-31 23:03:03.527+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'aebf133c-b39f-4cd4-aa63-3de55414e355', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2ce57-b27a-76a2-a6fa-1226db0cfb9e","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T23:03:03.545Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 23:03:03.548+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '88316dae-5e80-4d1a-b1b4-5ae5c0db2e58', 'TeTHTyV_pdIeq_8bNZpRTf0W_uCFqGkXNhqJr7_kMBo', NULL, NULL, NULL, '[{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 23:03:03.567+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'd2b0ae22-6def-41d6-9bd9-b44fe09a4607', 'thEWazS1oSx6aRynz8yz7SzFKeLCFwE04xfXy7YBYwc', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce57-b2f4-7598-b24f-5a4c23fb6093","round":1,"label":"1","entrantIds":["01a2ce57-b28c-74d5-b90d-20bb95c07601","01a2ce57-b28d-7195-8b94-4e5fa2058061","01a2ce57-b28d-7195-8b94-513fd9bf31e6"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce57-b2f4-7598-b24f-5ef64857612d","round":1,"label":"2","entrantIds":["01a2ce57-b28d-7195-8b94-46efe82d8b44","01a2ce57-b28d-7195-8b94-4ab9b854880c","01a2ce57-b28d-7195-8b94-57c871898a25"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 23:03:03.671+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'f30c9ebd-c976-4bfe-90a3-891673035fe5', 'brU3iv8fimjs7GU2Ndo7wCfCPUy4BVbkQGyZeDne3Ws', NULL, NULL, NULL, '{"id":"01a2ce57-b2f4-7598-b24f-5a4c23fb6093","round":1,"label":"1","entrantIds":["01a2ce57-b28c-74d5-b90d-20bb95c07601","01a2ce57-b28d-7195-8b94-4e5fa2058061","01a2ce57-b28d-7195-8b94-513fd9bf31e6"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 23:03:03.691+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '30b143d0-3e5e-4f68-8162-1d6203ba0e9f', 'YO5ZADdR8cFW5HWSr-qj9h29Pp1oD2O8WGWoJosF8nU', NULL, NULL, NULL, '{"id":"01a2ce57-b2f4-7598-b24f-5ef64857612d","round":1,"label":"2","entrantIds":["01a2ce57-b28d-7195-8b94-46efe82d8b44","01a2ce57-b28d-7195-8b94-4ab9b854880c","01a2ce57-b28d-7195-8b94-57c871898a25"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 23:03:03.704+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'd39f9552-deb9-4a1b-a5d0-58072f18ba5c', 'PVwuTyOUHVGcg_VaxOFQZe-MiOB0JUgzKnfKlh_w8Vk', NULL, NULL, NULL, '{"id":"01a2ce57-b2f4-7598-b24f-5a4c23fb6093","round":1,"label":"1","entrantIds":["01a2ce57-b28c-74d5-b90d-20bb95c07601","01a2ce57-b28d-7195-8b94-4e5fa2058061","01a2ce57-b28d-7195-8b94-513fd9bf31e6"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 23:03:03.715+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'daf546bd-0177-4d42-8e2d-85d4c991117e', 'djWO5c84tpkAHkSLKiagoEKutCMiVQeY3wKgLoBc54k', NULL, NULL, NULL, '{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2ce57-b32d-7279-9ccd-16519e2be740","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 23:03:03.727+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'f5f1aa74-742d-41d7-8513-cb33df528244', 'thEWazS1oSx6aRynz8yz7SzFKeLCFwE04xfXy7YBYwc', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2ce57-b349-7358-8743-99783246514e","round":2,"label":"1","entrantIds":["01a2ce57-b28d-7195-8b94-4ab9b854880c","01a2ce57-b28d-7195-8b94-57c871898a25","01a2ce57-b28c-74d5-b90d-20bb95c07601"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28d-7195-8b94-4ab9b854880c","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-57c871898a25","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28c-74d5-b90d-20bb95c07601","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce57-b349-7358-8743-9fa88a33469b","round":2,"label":"2","entrantIds":["01a2ce57-b28d-7195-8b94-4e5fa2058061","01a2ce57-b28d-7195-8b94-513fd9bf31e6","01a2ce57-b28d-7195-8b94-46efe82d8b44"],"matchId":null,"seats":[{"entrantId":"01a2ce57-b28d-7195-8b94-4e5fa2058061","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-513fd9bf31e6","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b28d-7195-8b94-46efe82d8b44","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 23:03:03.756+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '9bfe3e35-5695-41a5-966d-aaede4bad0a3', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2ce57-b357-719c-8df1-e1166ea2e629","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T23:03:03.766Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 23:03:03.768+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '185fee9f-5bd3-47f0-beb7-98f3e0078363', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2ce57-b35e-77f7-b347-b95fd43facf4"', '2026-12-31 23:03:03.773+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '5c728619-7302-4d8a-96bb-edf7b5727c06', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2ce57-b36d-724c-b118-22f47b1337dd"', '2026-12-31 23:03:03.788+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '3196cda3-5049-481d-bcf0-ce2db88ba460', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2ce57-b402-7322-b867-66dc62e94fbc","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T23:03:03.938Z","endedAt":null},"createdAt":"2026-12-31T23:03:03.938Z","closedAt":null}', '2026-12-31 23:03:03.935+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'f18d5883-a525-4efe-bb39-7375b57dcef6', 'A7mvMSNaA6Ek0dVo7bj1mymsZWysfnoAuDdbk9BAE9M', NULL, NULL, NULL, '[{"id":"01a2ce57-b37a-76b6-a37d-16217fe6b93d","name":"Zoë","formerNames":[],"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b37a-76b6-a37d-189d3a61e4d7","name":"O’Brien","formerNames":[],"playerId":"01a2ce57-af23-723c-95b1-a68e83a2d5da","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b37a-76b6-a37d-1f136278b35a","name":"Gus","formerNames":[],"playerId":"01a2ce57-b35e-77f7-b347-b95fd43facf4","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce57-b37a-76b6-a37d-23efc8551230","name":"Hal","formerNames":[],"playerId":"01a2ce57-b36d-724c-b118-22f47b1337dd","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 23:03:03.803+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '20f1eb42-b141-4b59-b171-95e4b697ec2c', 'bY_F0PbVTvBH3EZeSp95vpachN56glIaql4hUJ8xXfg', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce57-b385-71fd-87ff-fe383ce8b6ed","round":1,"label":"1","entrantIds":["01a2ce57-b37a-76b6-a37d-16217fe6b93d","01a2ce57-b37a-76b6-a37d-23efc8551230"],"matchId":"01a2ce57-b385-71fd-8800-06ca86bffba2","seats":[{"entrantId":"01a2ce57-b37a-76b6-a37d-16217fe6b93d","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b37a-76b6-a37d-23efc8551230","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce57-b385-71fd-8800-001ee98c396f","round":1,"label":"2","entrantIds":["01a2ce57-b37a-76b6-a37d-189d3a61e4d7","01a2ce57-b37a-76b6-a37d-1f136278b35a"],"matchId":"01a2ce57-b385-71fd-8800-099a5ff57297","seats":[{"entrantId":"01a2ce57-b37a-76b6-a37d-189d3a61e4d7","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce57-b37a-76b6-a37d-1f136278b35a","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 23:03:03.818+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '40504a42-af86-4e82-b1e2-6aef0f91a4d7', 'ZUXr2s_OrAvGxfCJvTK3XH7cEOfj-XQQ7i32dHDQJQQ', '01a2ce57-b385-71fd-8800-06ca86bffba2', 7, 7, NULL, '2026-12-31 23:03:03.859+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '2aed1bde-ef44-49f1-81bd-19b8eced0afc', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 8, 8, NULL, '2026-12-31 23:03:03.868+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '80d5799b-a741-4180-aa94-ddfa63d61900', '4586W4-E-xCdr6-Y7EUc9WRHkC86qIhQfukgPwKq6ec', '01a2ce57-b385-71fd-8800-06ca86bffba2', 9, 9, NULL, '2026-12-31 23:03:03.874+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'e8c7a343-debb-4510-9ca6-7ce31983771b', 'rnhC9x34rv0ZkSh-FO3JeA2av2XE9PDcOEF9tN3abwc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 10, 10, NULL, '2026-12-31 23:03:03.878+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '10975100-1ade-4eea-ab95-3726ee8da0cf', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 11, 11, NULL, '2026-12-31 23:03:03.882+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '8d45b94e-7f42-4783-bbce-ed24e7123526', 'ZUXr2s_OrAvGxfCJvTK3XH7cEOfj-XQQ7i32dHDQJQQ', '01a2ce57-b385-71fd-8800-06ca86bffba2', 12, 12, NULL, '2026-12-31 23:03:03.887+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '1329c343-c602-4d8b-9630-86248e2e5258', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 13, 13, NULL, '2026-12-31 23:03:03.89+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', 'f30f5117-5748-4703-b2ea-641bb5885f29', '2huMzAAepnhUmMMuQVm_0g070FVXU0uHwaJqrQ7WosA', '01a2ce57-b385-71fd-8800-06ca86bffba2', 14, 14, NULL, '2026-12-31 23:03:03.892+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '1b1f1449-4cd2-4882-ac36-7e11d24909d4', 'rnhC9x34rv0ZkSh-FO3JeA2av2XE9PDcOEF9tN3abwc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 15, 15, NULL, '2026-12-31 23:03:03.894+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '8dfe0cba-2d8f-4c1b-a1ff-5991733de79b', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 16, 16, NULL, '2026-12-31 23:03:03.897+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ba95e16d-e9e1-49ee-bc62-7cf0799326ce', 'ZuMyQJLzmCTWIUShV1lXhpsPAWkKYnzQgoL7zq4aC74', '01a2ce57-b385-71fd-8800-06ca86bffba2', 17, 17, NULL, '2026-12-31 23:03:03.899+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ff0806c1-070b-4c93-8502-c05de2b8ac7a', 'rnhC9x34rv0ZkSh-FO3JeA2av2XE9PDcOEF9tN3abwc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 18, 18, NULL, '2026-12-31 23:03:03.901+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '9a4622e1-2bfc-4929-a21b-32c8dddd9246', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 19, 19, NULL, '2026-12-31 23:03:03.903+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '53fba029-32f7-4791-a71c-c59eaf74ad5a', 'ZUXr2s_OrAvGxfCJvTK3XH7cEOfj-XQQ7i32dHDQJQQ', '01a2ce57-b385-71fd-8800-06ca86bffba2', 20, 20, NULL, '2026-12-31 23:03:03.905+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '8c082363-c0cb-4075-b4c6-82535a88bf1f', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 21, 21, NULL, '2026-12-31 23:03:03.907+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '14d7d3cf-d23f-4506-a78c-a43c97a96c4d', '4586W4-E-xCdr6-Y7EUc9WRHkC86qIhQfukgPwKq6ec', '01a2ce57-b385-71fd-8800-06ca86bffba2', 22, 22, NULL, '2026-12-31 23:03:03.909+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '6f4466c7-93b0-4725-ac78-2c34cc5145b3', 'QxCVFd_Pr3bS9pAgaptZuMHNUo080xAgkF5Btj8jHzc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 23, 23, NULL, '2026-12-31 23:03:03.911+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', 'e7896a52-c28e-47d2-bd0c-5d96a0cb8222', '4586W4-E-xCdr6-Y7EUc9WRHkC86qIhQfukgPwKq6ec', '01a2ce57-b385-71fd-8800-06ca86bffba2', 24, 24, NULL, '2026-12-31 23:03:03.913+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '529da75a-5e87-4e9e-b0a3-89321fbe9efa', 'rnhC9x34rv0ZkSh-FO3JeA2av2XE9PDcOEF9tN3abwc', '01a2ce57-b385-71fd-8800-06ca86bffba2', 25, 25, NULL, '2026-12-31 23:03:03.916+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'fe48f0de-f13a-4c72-9362-e7a89f7f5dad', 'I-a7Wsq3-9zCj9KoXZfjRggw865fsbKJuBLtLG6sllM', '01a2ce57-b385-71fd-8800-099a5ff57297', 1, 1, NULL, '2026-12-31 23:03:03.923+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b35e-77f7-b347-b95fd43facf4', '45add888-025e-424c-9582-812da976eee5', 'tRVXWsl-ZgK_DiaE5Z7y379Z2FZVzxDoACKvbWuMmf0', '01a2ce57-b385-71fd-8800-099a5ff57297', 2, 3, NULL, '2026-12-31 23:03:03.928+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '605df00b-24a3-43ab-9537-bd95b5017d05', 'qUEwRoepD4vG8vFTTkyYRh8aPXJDuBCn5qAiI5--tTQ', '01a2ce57-b385-71fd-8800-099a5ff57297', 4, 4, NULL, '2026-12-31 23:03:03.931+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '229b7073-65af-4ce3-a3d4-644fe3363fcc', 'aHHZUpPUbtA0XdgVJQttPnx1gOrEklwEJhh3hRgvxIU', '01a2ce57-b436-76bf-91e4-cf48c021aeed', 4, 4, NULL, '2026-12-31 23:03:04.035+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '0d9a65e7-0054-4b86-be81-87d23436404d', 'fDiTMGdf5O-vM-EHO9Wx-XERZQjIth0W1ooJh9ZzXV8', '01a2ce57-b4e7-74c3-b34f-7329b1393e8d', 0, 1, NULL, '2026-12-31 23:03:04.169+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '490e92b3-c59c-46e1-a726-47a05d1dc2d4', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce57-b941-7122-9a28-ad92b9eed3e4', 0, 0, NULL, '2026-12-31 23:03:05.284+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'ab6c9346-662f-4b85-809d-6c9bc7427ce9', 'WepkywDB-3KVD4ngUybYZaQj7DhoQ2llZ6bhhWs9N98', '01a2ce57-b941-7122-9a28-ad92b9eed3e4', 1, 1, NULL, '2026-12-31 23:03:05.29+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '1ce28913-c181-471e-9059-fcf09e86bf11', 'H3lTPuxoODB7LM0yGF01WuprSsZUfVL1Is5aZFfPkM4', '01a2ce57-b941-7122-9a28-ad92b9eed3e4', 2, 3, NULL, '2026-12-31 23:03:05.292+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'retry-0', 's3KnLkbMowZEUAG9KQ59roLcZ_EykAJcCF833YrNq4o', '01a2ce57-b941-7122-9a28-ad92b9eed3e4', 4, 4, NULL, '2026-12-31 23:03:05.298+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'ebd0a037-c8fc-40b6-b75f-24171cd69cf4', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2ce57-b9e6-7770-b398-e572af311697"', '2026-12-31 23:03:05.445+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'ff1330d9-dea1-4fe0-af77-2010acbd3619', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2ce57-b9f3-707e-9045-7ee835e7ef46"', '2026-12-31 23:03:05.458+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'ab744b41-b5ba-4c0d-b51e-85b4ef9208f3', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 0, 0, NULL, '2026-12-31 23:03:05.47+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '59c61593-52fc-45b7-901b-c5d559c6167d', 'SxmQyZBWFKDMEYwRytA2IZC2IpUME_NMj7JnPQkrcFQ', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 1, 1, NULL, '2026-12-31 23:03:05.474+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', '95979df2-684d-487f-8a89-8b3cc3685032', 'A5SZARV30WSCb-GswuhfAuRhhvo_1Ihcj4Gd0OaJMp4', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 2, 3, NULL, '2026-12-31 23:03:05.478+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'f17c8bd9-a2ac-42f2-a33b-e90f61b56696', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2ce57-b412-759f-9f72-10284d18fa07"', '2026-12-31 23:03:03.953+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '2502e7b8-2ddf-4b21-adf4-6722053dfc00', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2ce57-b41e-74d8-a0a7-486ab7b8fd17"', '2026-12-31 23:03:03.965+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '7b4c31cc-b6a6-4326-b629-ebc02ff52a35', 'fDiTMGdf5O-vM-EHO9Wx-XERZQjIth0W1ooJh9ZzXV8', '01a2ce57-b436-76bf-91e4-cf48c021aeed', 0, 1, NULL, '2026-12-31 23:03:03.993+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '1e977b06-e0bd-4eb9-b5ee-ac63a122d695', 'fDiTMGdf5O-vM-EHO9Wx-XERZQjIth0W1ooJh9ZzXV8', '01a2ce57-b436-76bf-91e4-cf48c021aeed', 2, 3, NULL, '2026-12-31 23:03:04.01+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', '3913da78-2447-4661-8856-28f505457f7e', 'K0nTxK6mB-QcgnTmyQbdbvnw67L4nqzKpCaCST2_6TI', NULL, NULL, NULL, '{"id":"01a2ce57-b8f3-7330-a04e-c5bcdacdd96d","name":"League","url":"http://127.0.0.1:39153","key":"Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc","thumbprint":"pOJ9bCAGIW745n-kbmYwf2X2MBGnVZ12516uG7tAgcY","isDefault":false,"createdAt":"2026-12-31T23:03:05.203Z","retiredAt":null}', '2026-12-31 23:03:05.203+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-ae6c-7597-9e90-66931584cbd1', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2ce57-b954-71ed-b95f-c8d45c05bd9a","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T23:03:05.300Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 23:03:05.302+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'caab9b6e-03b4-4a0a-8da8-bd71dddd77d3', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 4, 4, NULL, '2026-12-31 23:03:05.482+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '38c37501-0ec9-45f1-9825-874ac12c9678', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 5, 5, NULL, '2026-12-31 23:03:05.484+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '594d84d8-9538-4114-b45f-5d18d999c348', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 6, 6, NULL, '2026-12-31 23:03:05.487+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', 'fb9de4b7-97d5-4126-94c9-3e1d1768dc43', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 7, 7, NULL, '2026-12-31 23:03:05.49+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', '545133ee-224e-47c1-a50b-6f7da84357e8', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 8, 8, NULL, '2026-12-31 23:03:05.492+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', '556af7dd-bb47-4c21-b8da-15322a2f770c', 'utGeTjT6fHSV_cJZwH5v6tVK10vU8uFY3dFhRZCUbTw', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', 9, 9, NULL, '2026-12-31 23:03:05.495+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'a0d3552a-0abd-4bb8-85dc-7ccf00e9b268', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2ce57-ba1a-7409-984d-37f09ebe9984', 0, 0, NULL, '2026-12-31 23:03:05.499+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'fc3f6d72-6fa0-457e-b798-18dd5ce54e96', 'kcwRIaKWFG-DWMvnnJri-k-bZOTNpawSoUxZUiWEicg', '01a2ce57-ba1a-7409-984d-37f09ebe9984', 1, 1, NULL, '2026-12-31 23:03:05.503+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', 'd73441e4-97fd-4ed2-8108-7243a274855d', '6CPZ_aJR9F79R8sTSZSYSDOuXVCG2rafGE_-TXwnXJs', '01a2ce57-ba1a-7409-984d-37f09ebe9984', 2, 3, NULL, '2026-12-31 23:03:05.505+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '0eaf7d57-6064-4445-b7b1-408b23e215ae', 'SPsFflhl3CLFknNUu5vjGFuAqiFg4BKahqLIw50dIMg', '01a2ce57-ba1a-7409-984d-37f09ebe9984', 4, 4, NULL, '2026-12-31 23:03:05.508+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'c7646bcb-eb5c-4a10-b6ab-6466a144db9f', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 0, 0, NULL, '2026-12-31 23:03:05.513+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '2a74f8dd-d2e7-454f-af22-042f9c9b4fd0', 'mJg-CF-mtRJwNKC1RVS-s7kDT3yGSroF-j8raGrCQac', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 1, 1, NULL, '2026-12-31 23:03:05.517+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '26dcf478-98e0-45b3-87d4-fa86240ce118', 'RmPIdHs3PUePxFxtWGUHXASvxtIpfZcDPnaxSwVNtTc', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 2, 2, NULL, '2026-12-31 23:03:05.52+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '4bf54f50-36f3-4d6f-b396-861d0a0fb40c', 'JrfvdhJfcCdzsGZbre9FeBvWEChxpeRFsWcb3CUnaM8', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 3, 4, NULL, '2026-12-31 23:03:05.523+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '5d4062e6-6366-4098-b26b-b6661097b9b3', 'gyHvnJlpEU8WgrWCdEf9GoctB2SeOGJQBVIZNLcJ2DI', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 5, 5, NULL, '2026-12-31 23:03:05.526+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', 'fe375f67-9167-438d-a54f-90ca8e4e7cff', 'Vh_-yk_5HOz2rH41JAKGAQkHKbk_IYV1VXLNHPX-66I', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 6, 6, NULL, '2026-12-31 23:03:05.528+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '26889d0e-23c9-4808-9a45-2ae4086202e5', 'jSnQpTDh-EeOKyYbj8iXE9PY9YT3GfqSYuxO5v24YN0', '01a2ce57-ba27-715e-9e17-9e5bfa595541', 7, 7, NULL, '2026-12-31 23:03:05.53+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'IsLA-veCoYo96L-R', '7bfe261df9cb81a1600efb1a77c0682a', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.742+00', 'PLAYING', 6, '97bbfaf3b8882ba866d147ad4a669b637ed924db7e7c9094d6f0aae6b13c2252', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"4af07c02f742ff732e30f538655c9f67bd64958683b07fe098804b21c3c35b6d","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,3,1,3,1]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-af52-7254-8f2a-2f04fca32443","head":{"seq":6,"hash":"97bbfaf3b8882ba866d147ad4a669b637ed924db7e7c9094d6f0aae6b13c2252","at":"2026-12-31T23:03:02.801Z"},"status":"PLAYING","departed":[],"mix":"3d703a03c0537235104190a969c410f323cc2cc67c4bc889de5ec255e8cc91da","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,3,3],"kept":[1,5,5],"diceLeft":3,"turnPoints":200,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:02.801Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'rlqi_hYFAZr9L-DX', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'ship-captain-crew', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, '9R3K1mD2DPKSvV81', 'ed776a2844862df9df40c8528b4d7f81', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.813+00', 'PLAYING', 6, '1c304a34e0f047d807401418e595fecb3e64cf29d6654a9f42f148af2e04adaa', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"8d4f9f7a0fcbb2a402ba6e0053b67b19fb0c302bd556c05c12486f2c4046a333","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,1,4,3,2,1]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-af9a-769c-928b-5c913993863e","head":{"seq":6,"hash":"1c304a34e0f047d807401418e595fecb3e64cf29d6654a9f42f148af2e04adaa","at":"2026-12-31T23:03:02.844Z"},"status":"PLAYING","departed":[],"mix":"1653805ff2663ee4c7dd76456617167deb7647f0621b809cc494cf3621272562","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5,4],"dice":[5,1],"cargo":6}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T23:03:02.844Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'pPL6IByR3Jojy2ZH', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'slam', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'PwjbexlwXUt-BOti', '73b82ce06a62c92e992b124bf2203ab5', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.854+00', 'PLAYING', 6, '8dcdf35cedea2ae5f1d4c747c4ff905c38d2c2ffe43214e3f5dc8323e612f422', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"01b6e626ec92dd9b40d640520d15c67c2d35888504d35729a57dc29ccf88b801","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,1,0,1,1,2]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-afc5-75a5-a7e0-dfd0223bd20a","head":{"seq":6,"hash":"8dcdf35cedea2ae5f1d4c747c4ff905c38d2c2ffe43214e3f5dc8323e612f422","at":"2026-12-31T23:03:02.881Z"},"status":"PLAYING","departed":[],"mix":"dd5a67dab54548238f3bafedfd7b1e1d1a7ab011e0d95cb30f7b13914b3d736c","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1,0],"places":[null,null],"ending":null,"state":{"slamNumber":6,"dice":[1,2,5],"rolledBy":0,"turnRolls":0,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T23:03:02.881Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'zR2YStGQ1LGBmz6-', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'zir04jJ6Py6MfVoj', 'a64932413376ecfc1e648f5a22461d79', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.891+00', 'FINISHED', 6, '043f692e7f0f1a4370415bbb86798c64f523c40297d99765535439d76a903eff', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"8dc4cacdb5fb465e6264e9283427b99b56a7f649a0ae70bc8c07b7547bd8eee6","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,8,5,3,3,4]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,3,3,2,1,1]}],"id":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","head":{"seq":6,"hash":"043f692e7f0f1a4370415bbb86798c64f523c40297d99765535439d76a903eff","at":"2026-12-31T23:03:02.931Z"},"status":"FINISHED","departed":[],"mix":"3a6ae98af6cb1f926b3513a2186e9a0cc95f7f505dea9fefbac2bdb65646ab58","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[23,9],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":23,"place":1},{"seats":[1],"throwers":[1],"score":9,"place":2}],"lastThrow":{"seat":0,"inRing":[5,4,2],"outside":[3,2,6]}}},"waitingSince":"2026-12-31T23:03:02.931Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'R542-KrgLvSYIpxx', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'VsRjoa6QwoX-azpm', 'f635b16961a51be4a02ea58a531d27b9', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.937+00', 'PLAYING', 5, '6f3b6f81b3d26c6a8465363cf21c175926e96a08750b93e7896b05375076924c', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"af4a8429cb1770b5b7f76dcce2a3827af02d66ea9dcc5701735881fff0000233","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,1,3,1,4,0]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,2,4,1,3,2]}],"id":"01a2ce57-b019-7275-ad2c-a57649a13aab","head":{"seq":5,"hash":"6f3b6f81b3d26c6a8465363cf21c175926e96a08750b93e7896b05375076924c","at":"2026-12-31T23:03:02.951Z"},"status":"PLAYING","departed":[],"mix":"1c0521632f9dd4d744358a98bf6525ea2991f915fd7d50d4ec0dd183547f6442","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[11,11],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":11,"place":null},{"seats":[1],"throwers":[1],"score":11,"place":null}],"lastThrow":{"seat":1,"inRing":[6,2,3],"outside":[5,3,4]}}},"waitingSince":"2026-12-31T23:03:02.951Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'N4zzflUYIBms9sjK', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'Be1DZlNFZ9BtAd_s', '226e8e98b0e97cb5d6e4b97498b57d15', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.99+00', 'PLAYING', 4, 'cb29648a7a6681695a453bd4caaf58b8e0012735b4745b6953d104308eff333c', '2027-01-30 23:03:03+00', '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"b7b1dd7b34b8a4fc1c4fab24295e115e35a1d56d9979f9761cd9a19452248992","moveSeconds":2592000,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,2,1,1,0,0]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b04e-70a1-b579-bef1ee8da34c","head":{"seq":4,"hash":"cb29648a7a6681695a453bd4caaf58b8e0012735b4745b6953d104308eff333c","at":"2026-12-31T23:03:03.000Z"},"status":"PLAYING","departed":[],"mix":"9086051f79ca01520529e0aefb2b82a9d86664b416d13466cf45011c68b427f4","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,1,2,1,4,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:03.000Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'SEQH9dyFX8A4zHpe', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'whamee', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'Oo64zMhhBRuQxtR9', 'b011afd280a372f8dbfaecfcf6286d51', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:02.961+00', 'PLAYING', 6, '4f9c52f71e29925ccffd5c1f5add7165d9a2abcb583e38f0737ca62f52aa56c8', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"a8b095801db824cb677bfb085d9e032504b4cd915a900d3649e691e7f796d126","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,2,0,0,2]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,2,0,0,1,2]}],"id":"01a2ce57-b030-72e8-8eca-0419fe19fee3","head":{"seq":6,"hash":"4f9c52f71e29925ccffd5c1f5add7165d9a2abcb583e38f0737ca62f52aa56c8","at":"2026-12-31T23:03:02.985Z"},"status":"PLAYING","departed":[],"mix":"4213b19c55f70bc3b93915e56128736c917420b77b9a1b3a88edf08fd97241a3","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[12,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[6,6,2,5,2],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":12,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T23:03:02.985Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'C15itUKDnbqCtLk4', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'zodPMgVHnGb-pjPl', NULL, NULL, NULL, NULL, NULL, '2026-12-31 23:03:03.005+00', 'PLAYING', 6, '252a84bf3b97bfb8ae1e7a158a5aace09c8c6dc4af4b03c146e13767d800e676', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b05e-7317-a1fa-66da7c01422b","head":{"seq":6,"hash":"252a84bf3b97bfb8ae1e7a158a5aace09c8c6dc4af4b03c146e13767d800e676","at":"2026-12-31T23:03:03.036Z"},"status":"PLAYING","departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:03.036Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'bVwDJTaLWkh_BtMv', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'slam', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'aYEll-bTKUabp7AH', 'a34386d00cf1a0e2f8d77e5913258b05', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.087+00', 'VOID', 5, '2b0a83ddd755c9a2328f080907d569b09702a3958b98a929b455db7d682fb6c1', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"855de72eabbaf0f792643f23ec94e67dbc6cffcd1e8c085e867e5ed137c801f4","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,1,0]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b0af-7315-a5fb-ed875753ac88","head":{"seq":5,"hash":"2b0a83ddd755c9a2328f080907d569b09702a3958b98a929b455db7d682fb6c1","at":"2026-12-31T23:03:03.106Z"},"status":"VOID","departed":[],"mix":"dfd5ee4749070fa23c41b43b5277b3e397a7a4bdbe45598cbd46a1bb61b68fc5","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":5,"dice":[5],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T23:03:03.103Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, 'JpL6DdP7LvAWaE6Y', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PUBLIC', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, NULL, '3016281b1180dc1db51ed8c7a659576a', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.048+00', 'FINISHED', 10, 'd4ce4a2bbca870b62d7bfda054d30ac33e66191d21a3e7542fef9c09e3cf1065', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"5e0856b8db8446e6d1949dbf65f364c5a381cdee63a974135745aa103c64d153","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[8,3,2,7,11,5]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[4,11,8,3,4,6]}],"id":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","head":{"seq":10,"hash":"d4ce4a2bbca870b62d7bfda054d30ac33e66191d21a3e7542fef9c09e3cf1065","at":"2026-12-31T23:03:03.449Z"},"status":"FINISHED","departed":[],"mix":"fb996a7c7b56a09cedeb9ee0d89df8e731e3db2af17fedd59dd2bf9882619de3","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[17,26],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":17,"place":2},{"seats":[1],"throwers":[1],"score":26,"place":1}],"lastThrow":{"seat":1,"inRing":[3,1,3],"outside":[4,2,6]}}},"waitingSince":"2026-12-31T23:03:03.080Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, '2X16M7rL2xIS_nFR', '41524f0c5153fb285839dcef70dfffdb', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.112+00', 'LOBBY', 1, '7c95c723a75f901fc504e37eccbf3405872d7fd516a854192329e24e5c725c05', '2027-01-01 23:03:03.116+00', '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"52440c73000577407ae5f949f9c8ea7eb30f2d4d0a1a554bce7c13490a225292","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5","head":{"seq":1,"hash":"7c95c723a75f901fc504e37eccbf3405872d7fd516a854192329e24e5c725c05","at":"2026-12-31T23:03:03.116Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'ZppHmDThxPvfPcYC', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'de668dee75291d1b572aa1ada8d77e37', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.816+00', 'PLAYING', 4, '0da7c3b74f5a41de39303fa91db598008867e5a0bd2ba8588423c57419e3ed03', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":"01a2ce57-b357-719c-8df1-e1166ea2e629","table":"01a2ce57-b385-71fd-8800-001ee98c396f","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"3a10c32e0cb6421abec4ec65a9fb7b307b86879f0f288584ed1ee3e78c96d719","moveSeconds":null,"missedTurns":2,"players":["01a2ce57-af23-723c-95b1-a68e83a2d5da","01a2ce57-b35e-77f7-b347-b95fd43facf4"]},"seats":[{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,0,1,0,1,2]},{"player":"01a2ce57-b35e-77f7-b347-b95fd43facf4","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b385-71fd-8800-099a5ff57297","head":{"seq":4,"hash":"0da7c3b74f5a41de39303fa91db598008867e5a0bd2ba8588423c57419e3ed03","at":"2026-12-31T23:03:03.929Z"},"status":"PLAYING","departed":[],"mix":"7e86c6ba7c46620515ffabe11bbd17cc5d820ef1a286f471955505c6d73a2a1c","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,5,3,6,6],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:03.929Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'UFhzh4tr4FFaNUlt', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '10763c7bb06a5c6d9e7f49fb291b9fe1', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.815+00', 'FINISHED', 25, '52800ad5e49f590c502756560710ae887e79bf3b77d3cf9649fc039f09367463', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":"01a2ce57-b357-719c-8df1-e1166ea2e629","table":"01a2ce57-b385-71fd-87ff-fe383ce8b6ed","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"5b2cebfb5172f72243a6d3b86f8636a802d6eb4ffb064c2df084d4e19c6b50ac","moveSeconds":null,"missedTurns":2,"players":["01a2ce57-af04-71b8-bc2e-2be469b7beeb","01a2ce57-b36d-724c-b118-22f47b1337dd"]},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,1,3,2,4,4]},{"player":"01a2ce57-b36d-724c-b118-22f47b1337dd","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[2,6,6,4,4,3]}],"id":"01a2ce57-b385-71fd-8800-06ca86bffba2","head":{"seq":25,"hash":"52800ad5e49f590c502756560710ae887e79bf3b77d3cf9649fc039f09367463","at":"2026-12-31T23:03:03.914Z"},"status":"FINISHED","departed":[],"mix":"46f91eed5829001ffa7b469387e8691e6e1565e1bb9e076876aa11c940a5e9f7","rollsUsed":9,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1400,700],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":0}},"waitingSince":"2026-12-31T23:03:03.914Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, '-j8_Sw_mu2eaI6WV', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'ZAs7pES8DyiPFBLy', 'e090b287b352cc2979fd74e33388d12a', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:03.991+00', 'FINISHED', 6, 'f0a25a4c59f7c42a0ed6ab2bdb6c44159a1245dd0b60ede861065455a747a6ca', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"1fd24f5fb0b03a6a259b3950323fa54710975d74ea06b9f1139364701addc8a8","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-b412-759f-9f72-10284d18fa07","seedHash":null,"bot":null,"missed":0,"faces":[4,6,3,3,5,3]},{"player":"01a2ce57-b41e-74d8-a0a7-486ab7b8fd17","seedHash":null,"bot":null,"missed":0,"faces":[3,1,3,0,5,0]}],"id":"01a2ce57-b436-76bf-91e4-cf48c021aeed","head":{"seq":6,"hash":"f0a25a4c59f7c42a0ed6ab2bdb6c44159a1245dd0b60ede861065455a747a6ca","at":"2026-12-31T23:03:04.044Z"},"status":"FINISHED","departed":[],"mix":"db58a1983214f07e6c78642ca387c4a84162ec86ffc9faa0e32643936a3433e9","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[27,7],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":27,"place":1},{"seats":[1],"throwers":[1],"score":7,"place":2}],"lastThrow":{"seat":0,"inRing":[4,6],"outside":[3,2,1,5]}}},"waitingSince":"2026-12-31T23:03:04.044Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2ce57-b402-7322-b867-66dc62e94fbc', 'BGvaP28AbdoLfvcR', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b4e7-74c3-b34f-7329b1393e8d', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'E5gHMAy1vmTTY39o', '33c44abbf6c574e1307feeeb602f1c0d', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:04.167+00', 'LOBBY', 1, '8cf9d8f7159c72ac7c81653e4ea459d7a0262abc9c431b921e02636836352b8b', '2027-01-01 23:03:04.168+00', '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"f731328ac4d55a3a3b153620efa2f9f8584f694457a074da6fa17ff46704cff5","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-b412-759f-9f72-10284d18fa07","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b4e7-74c3-b34f-7329b1393e8d","head":{"seq":1,"hash":"8cf9d8f7159c72ac7c81653e4ea459d7a0262abc9c431b921e02636836352b8b","at":"2026-12-31T23:03:04.168Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2ce57-b402-7322-b867-66dc62e94fbc', 'wBaL1QAS9LmGO_di', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'snake-eyes', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'GTfkuDg-l3lD0N8a', '010e7e5737966fd0da9924f64422dfeb', 'rollbook/2:mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:05.215+00', 'FINISHED', 15, '950cd01368a20909dda3b46fc06ab73b940ccd0f9c195bca50abf162c0ad4117', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"87252252f5ab6149425f551840a53ab68e5f27e1a47067355f756c78e7a3bd32","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"zP9e2wE3nkc9pFzc-1wEM5unlkJVUSUYq0h0OD0s5Ps","witnesses":[{"key":"Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc","commitment":"9a9493be8cf27aeb380bfcd1c90130e5e3102c185da82a11c2b2a653a078b9bb"}]},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[7,8,6,5,8,2]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,8,4,11,6,4]}],"id":"01a2ce57-b8fa-7509-988e-a186916ee2f8","head":{"seq":15,"hash":"950cd01368a20909dda3b46fc06ab73b940ccd0f9c195bca50abf162c0ad4117","at":"2026-12-31T23:03:05.267Z"},"status":"FINISHED","departed":[],"mix":"07519065bcff1d9ffe33590fd34b5268c9ea7f59a89f58222a51b10a712ebe08","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[17,27],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":17,"place":2},{"seats":[1],"throwers":[1],"score":27,"place":1}],"lastThrow":{"seat":1,"inRing":[1,4,3],"outside":[4,2,4]}}},"waitingSince":"2026-12-31T23:03:05.267Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'n1M_d-Wfwly5KaLS', false, NULL, NULL, '{}', '{01a2ce57-b8f3-7330-a04e-c5bcdacdd96d}');
INSERT INTO public."Match" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 2, NULL, true, 'tVm9p2lCgMhjoENj', '1f8bd40e789c8408c2ab40557a7f83a1', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:05.283+00', 'PLAYING', 4, '53ee50eddd1bdaf55dab15de6c429053810e952b16f14c07a7b9426b6912f75c', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"3aa728a35c44c288dc1b6ca6a6fd4446215397f5490f465fede6c34c04faf1a1","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,2,1,1,0,2]},{"player":"01a2ce57-af23-723c-95b1-a68e83a2d5da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-b941-7122-9a28-ad92b9eed3e4","head":{"seq":4,"hash":"53ee50eddd1bdaf55dab15de6c429053810e952b16f14c07a7b9426b6912f75c","at":"2026-12-31T23:03:05.297Z"},"status":"PLAYING","departed":[],"mix":"1443548d3d2d0d35ec9fa2976af93ad42dc2d834469ff25c02aacb5aa2b56bea","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[1,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:05.297Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'GVaj2Znc8Hnu7qxU', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'ship-captain-crew', 'PRIVATE', '01a2ce57-b9e6-7770-b398-e572af311697', 2, NULL, true, 'nxQl7RsbLZZimrAq', 'ea6e758d688f8e13411ed210edd576e7', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:05.469+00', 'FINISHED', 9, '41e751e2fa738cc403f7588a8663b067e5b05f55f766e3c0cde86f2f069c84a2', NULL, '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"84f8110cc1c9f82385191b8110a304f94b4928439db911448c1ba368cf6d46a0","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[3,1,1,1,3,4]},{"player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[2,3,0,1,1,4]}],"id":"01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2","head":{"seq":9,"hash":"41e751e2fa738cc403f7588a8663b067e5b05f55f766e3c0cde86f2f069c84a2","at":"2026-12-31T23:03:05.493Z"},"status":"FINISHED","departed":[],"mix":"13b97a34f285dad05763c8454dd148fdebca95dc10c159d28121c3c5fdef1375","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,1],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5],"dice":[6,1,5],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[2,1],"cargo":3}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5],"dice":[6,1,5],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[2,1],"cargo":3}],"winner":1},"potsWon":1,"chips":[-1,1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T23:03:05.493Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'P-wEJ8gz9ZS62I12', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'whamee', 'PRIVATE', '01a2ce57-b9e6-7770-b398-e572af311697', 2, NULL, true, '0a9QiP3Smjrc-XCC', '85a98145f0ed45fbaf143ca3b5c13760', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:05.498+00', 'PLAYING', 4, 'beb1b200c4a4052fa6fd06bb1a08960ccf999fece3cae5bb01353f18942907df', '2026-12-31 23:03:07.507+00', '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"3f85b9c992167e380e197324c969ddcd307f9f07fbb8c9829c3631ffd89eeeb6","moveSeconds":2,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[2,0,1,0,1,1]},{"player":"01a2ce57-b9f3-707e-9045-7ee835e7ef46","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-ba1a-7409-984d-37f09ebe9984","head":{"seq":4,"hash":"beb1b200c4a4052fa6fd06bb1a08960ccf999fece3cae5bb01353f18942907df","at":"2026-12-31T23:03:05.507Z"},"status":"PLAYING","departed":[],"mix":"9daa1fd38f48aa049e18a0f6316ff9fd7a5857f31005180297a291ace7d28dfd","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,1,5,3,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T23:03:05.507Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '568tgA-spNVIhNEy', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'greedy', 'PRIVATE', '01a2ce57-b9e6-7770-b398-e572af311697', 3, NULL, true, '_djY-hVrn3nssmoB', '7cea99cc1bedc43d04752093a8e5e9d5', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, NULL, NULL, '2026-12-31 23:03:05.512+00', 'PLAYING', 7, 'a07722c369ea51b4f1f09dc495704cb16745bfe7ed0dac6d31a2769edd00575b', '2026-12-31 23:03:05.529+00', '{"setup":{"app":"01a2ce57-ae67-7415-bc0b-9dcaad9f87b5","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"6af15dd38dd137b12c0eeb3cdb7f7d6fbc71ee7fed5638525dfe75b94a4bb306","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce57-b9e6-7770-b398-e572af311697","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[3,1,0,1,1,0]},{"player":"01a2ce57-ba2f-741c-b0a5-88ee40c90ac2","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce57-ba32-73f7-af8d-cdbf95c7b1e1","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce57-ba27-715e-9e17-9e5bfa595541","head":{"seq":7,"hash":"a07722c369ea51b4f1f09dc495704cb16745bfe7ed0dac6d31a2769edd00575b","at":"2026-12-31T23:03:05.529Z"},"status":"PLAYING","departed":[],"mix":"0cf5ff9b61691e9b49b41b16cfe1c7c0896b1ca7af29fad4cdf8c4590c481813","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1050,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":1050,"diceLeft":2},"zilches":[0,0,0],"opened":[true,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T23:03:05.529Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'FyyMJSHmVhpJOohb', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-af52-7254-8f2a-2f04fca32443', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-af9a-769c-928b-5c913993863e', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-afc5-75a5-a7e0-dfd0223bd20a', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-afea-7272-ba75-b6ba8c0a5216', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b019-7275-ad2c-a57649a13aab', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b030-72e8-8eca-0419fe19fee3', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b04e-70a1-b579-bef1ee8da34c', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b05e-7317-a1fa-66da7c01422b', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b0af-7315-a5fb-ed875753ac88', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b0c8-7189-a4b2-f9f2cbda68b5', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b385-71fd-8800-06ca86bffba2', '01a2ce57-b36d-724c-b118-22f47b1337dd', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b385-71fd-8800-099a5ff57297', '01a2ce57-b35e-77f7-b347-b95fd43facf4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b412-759f-9f72-10284d18fa07', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b4e7-74c3-b34f-7329b1393e8d', '01a2ce57-b412-759f-9f72-10284d18fa07', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', '01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b941-7122-9a28-ad92b9eed3e4', '01a2ce57-af23-723c-95b1-a68e83a2d5da', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '01a2ce57-b9e6-7770-b398-e572af311697', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '01a2ce57-b9f3-707e-9045-7ee835e7ef46', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', '01a2ce57-b9e6-7770-b398-e572af311697', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-ba1a-7409-984d-37f09ebe9984', '01a2ce57-b9f3-707e-9045-7ee835e7ef46', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce57-ba27-715e-9e17-9e5bfa595541', '01a2ce57-b9e6-7770-b398-e572af311697', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (73, 'match.started', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '{}', 0, '2026-12-31 23:03:05.478+00', '2026-12-31 23:03:05.478+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (74, 'match.turn', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2ce57-b9e6-7770-b398-e572af311697", "tournamentId": null}', 0, '2026-12-31 23:03:05.478+00', '2026-12-31 23:03:05.478+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (75, 'match.turn', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2ce57-b9f3-707e-9045-7ee835e7ef46", "tournamentId": null}', 0, '2026-12-31 23:03:05.487+00', '2026-12-31 23:03:05.487+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (76, 'match.ended', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-b9fd-76ce-a9ec-5b4e47cd0da2', '{}', 0, '2026-12-31 23:03:05.495+00', '2026-12-31 23:03:05.495+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (77, 'match.started', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-ba1a-7409-984d-37f09ebe9984', '{}', 0, '2026-12-31 23:03:05.505+00', '2026-12-31 23:03:05.505+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (78, 'match.turn', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-ba1a-7409-984d-37f09ebe9984', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T23:03:07.504Z", "playerId": "01a2ce57-b9e6-7770-b398-e572af311697", "tournamentId": null}', 0, '2026-12-31 23:03:05.505+00', '2026-12-31 23:03:05.505+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (79, 'match.started', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-ba27-715e-9e17-9e5bfa595541', '{}', 0, '2026-12-31 23:03:05.523+00', '2026-12-31 23:03:05.523+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (80, 'match.turn', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', '01a2ce57-ba27-715e-9e17-9e5bfa595541', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2ce57-b9e6-7770-b398-e572af311697", "tournamentId": null}', 0, '2026-12-31 23:03:05.523+00', '2026-12-31 23:03:05.523+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Zoë', 'Zoë', '2026-12-31 23:03:02.661+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'O’Brien', 'O’Brien', '2026-12-31 23:03:02.692+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b11a-758e-b060-3ba897e54535', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Erased player', NULL, '2026-12-31 23:03:03.195+00', '2026-12-31 23:03:03.255+00', '2026-12-31 23:03:03.216+00', false, NULL, '2026-12-31 23:03:08.255+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b35e-77f7-b347-b95fd43facf4', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Gus', 'Gus', '2026-12-31 23:03:03.775+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b36d-724c-b118-22f47b1337dd', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Hal', 'Hal', '2026-12-31 23:03:03.79+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Kit', 'Kit', '2026-12-31 23:03:03.955+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Lu', 'Lu', '2026-12-31 23:03:03.967+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b9e6-7770-b398-e572af311697', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Ivy', 'Ivy', '2026-12-31 23:03:05.447+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce57-b9f3-707e-9045-7ee835e7ef46', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Jo', 'Jo', '2026-12-31 23:03:05.46+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'slam', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'slam', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', 'snake-eyes', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 1, 1, 27, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,6,3,3,5,3}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', 'snake-eyes', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 1, 0, 7, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{3,1,3,0,5,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-af04-71b8-bc2e-2be469b7beeb', 'snake-eyes', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 3, 1, 23, 22.22746139002524, 7.582139379049059, -0.518956747121937, '{16,19,13,15,22,11}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce57-af23-723c-95b1-a68e83a2d5da', 'snake-eyes', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 3, 2, 27, 27.77253860997476, 7.582139379049059, 5.026120472827582, '{9,22,15,16,11,11}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('9f2e9760-2a4c-4841-b19c-d5fc17fa6949', '2026-12-31 23:03:14.533+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('9f2e9760-2a4c-4841-b19c-d5fc17fa6949', '07', 1, '{01a2ce57-b412-759f-9f72-10284d18fa07}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2ce57-b402-7322-b867-66dc62e94fbc', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 23:03:03.938+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2ce57-b402-7322-b867-66dc62e94fbc', '01a2ce57-b412-759f-9f72-10284d18fa07', '01a2ce57-b4e7-74c3-b34f-7329b1393e8d', true, 3.437685252509457, '2026-12-31 23:03:04.166+00', '2026-12-31 23:03:04.166+00');
INSERT INTO public."QueueSeat" VALUES ('01a2ce57-b402-7322-b867-66dc62e94fbc', '01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '01a2ce57-b436-76bf-91e4-cf48c021aeed', false, 0, '2026-12-31 23:03:04.007+00', '2026-12-31 23:03:04.007+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', '01a2ce57-b2f4-7598-b24f-5a4c23fb6093', 3, '[{"place": null, "score": 0, "entrantId": "01a2ce57-b28c-74d5-b90d-20bb95c07601"}, {"place": null, "score": 1000, "entrantId": "01a2ce57-b28d-7195-8b94-4e5fa2058061"}, {"place": null, "score": 2000, "entrantId": "01a2ce57-b28d-7195-8b94-513fd9bf31e6"}]', 'ORGANISER', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.685+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', '01a2ce57-b2f4-7598-b24f-5ef64857612d', 4, '[{"place": null, "score": 50, "entrantId": "01a2ce57-b28d-7195-8b94-46efe82d8b44"}, {"place": null, "score": 1050, "entrantId": "01a2ce57-b28d-7195-8b94-4ab9b854880c"}, {"place": null, "score": 2050, "entrantId": "01a2ce57-b28d-7195-8b94-57c871898a25"}]', 'ORGANISER', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.7+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', '01a2ce57-b2f4-7598-b24f-5a4c23fb6093', 5, '[{"place": null, "score": 100, "entrantId": "01a2ce57-b28c-74d5-b90d-20bb95c07601"}, {"place": null, "score": 1100, "entrantId": "01a2ce57-b28d-7195-8b94-4e5fa2058061"}, {"place": null, "score": 2100, "entrantId": "01a2ce57-b28d-7195-8b94-513fd9bf31e6"}]', 'ORGANISER', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.712+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', '01a2ce57-b385-71fd-87ff-fe383ce8b6ed', 3, '[{"place": 1, "score": 1400, "entrantId": "01a2ce57-b37a-76b6-a37d-16217fe6b93d"}, {"place": 2, "score": 700, "entrantId": "01a2ce57-b37a-76b6-a37d-23efc8551230"}]', 'MATCH', NULL, '2026-12-31 23:03:04.095+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2ce57-b402-7322-b867-6a12e70130b9', '01a2ce57-b402-7322-b867-66dc62e94fbc', 1, 'Season 1', '2026-12-31 23:03:03.938+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b402-7322-b867-6a12e70130b9');
INSERT INTO public."SeasonMatch" VALUES ('01a2ce57-b4e7-74c3-b34f-7329b1393e8d', '01a2ce57-b402-7322-b867-6a12e70130b9');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2ce57-b412-759f-9f72-10284d18fa07', '01a2ce57-b402-7322-b867-6a12e70130b9', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 1, 1, 27, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,6,3,3,5,3}');
INSERT INTO public."SeasonRecord" VALUES ('01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '01a2ce57-b402-7322-b867-6a12e70130b9', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 1, 0, 7, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{3,1,3,0,5,0}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b412-759f-9f72-10284d18fa07', '01a2ce57-b402-7322-b867-6a12e70130b9', 1, 27, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2ce57-b436-76bf-91e4-cf48c021aeed', '01a2ce57-b41e-74d8-a0a7-486ab7b8fd17', '01a2ce57-b402-7322-b867-6a12e70130b9', 2, 7, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', 'zP9e2wE3nkc9pFzc-1wEM5unlkJVUSUYq0h0OD0s5Ps', '2026-12-31 23:03:02.308+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('d4c36fdde929334a328bc11e80828e134665e3f741da5d99663bab45b2b8bf14', '3cb70757f2046e31bcedb66f6d4f9f6dad5f935535cf9979f83036087fb3feb5', '2027-01-01 23:03:03.344+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 23:03:03.545+00', '2026-12-31 23:03:03.737+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 23:03:03.766+00', '2026-12-31 23:03:04.095+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce57-b954-71ed-b95f-c8d45c05bd9a', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 23:03:05.3+00', '2026-12-31 23:03:05.3+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 1, '{"{01a2ce57-b28c-74d5-b90d-20bb95c07601} was entered.","{01a2ce57-b28d-7195-8b94-46efe82d8b44} was entered.","{01a2ce57-b28d-7195-8b94-4ab9b854880c} was entered.","{01a2ce57-b28d-7195-8b94-4e5fa2058061} was entered.","{01a2ce57-b28d-7195-8b94-513fd9bf31e6} was entered.","{01a2ce57-b28d-7195-8b94-57c871898a25} was entered."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.562+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce57-b28c-74d5-b90d-20bb95c07601}, {01a2ce57-b28d-7195-8b94-4e5fa2058061}, {01a2ce57-b28d-7195-8b94-513fd9bf31e6}.","Round 1, table 2 seats {01a2ce57-b28d-7195-8b94-46efe82d8b44}, {01a2ce57-b28d-7195-8b94-4ab9b854880c}, {01a2ce57-b28d-7195-8b94-57c871898a25}."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.58+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 3, '{"Round 1, table 1 has the result {01a2ce57-b28c-74d5-b90d-20bb95c07601} 0, {01a2ce57-b28d-7195-8b94-4e5fa2058061} 1000, {01a2ce57-b28d-7195-8b94-513fd9bf31e6} 2000."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.685+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 4, '{"Round 1, table 2 has the result {01a2ce57-b28d-7195-8b94-46efe82d8b44} 50, {01a2ce57-b28d-7195-8b94-4ab9b854880c} 1050, {01a2ce57-b28d-7195-8b94-57c871898a25} 2050."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.7+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 5, '{"Round 1, table 1 was corrected: {01a2ce57-b28c-74d5-b90d-20bb95c07601} from 0 to 100, {01a2ce57-b28d-7195-8b94-4e5fa2058061} from 1000 to 1100, {01a2ce57-b28d-7195-8b94-513fd9bf31e6} from 2000 to 2100."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.712+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 6, '{"{01a2ce57-b28c-74d5-b90d-20bb95c07601} has a penalty of 1{+01a2ce57-b32d-7279-9ccd-1911b2aabab3}."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.724+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2ce57-b28d-7195-8b94-4ab9b854880c}, {01a2ce57-b28d-7195-8b94-57c871898a25}, {01a2ce57-b28c-74d5-b90d-20bb95c07601}.","Round 2, table 2 seats {01a2ce57-b28d-7195-8b94-4e5fa2058061}, {01a2ce57-b28d-7195-8b94-513fd9bf31e6}, {01a2ce57-b28d-7195-8b94-46efe82d8b44}."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.737+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', 1, '{"{01a2ce57-b37a-76b6-a37d-16217fe6b93d} was entered.","{01a2ce57-b37a-76b6-a37d-189d3a61e4d7} was entered.","{01a2ce57-b37a-76b6-a37d-1f136278b35a} was entered.","{01a2ce57-b37a-76b6-a37d-23efc8551230} was entered."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.8+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce57-b37a-76b6-a37d-16217fe6b93d}, {01a2ce57-b37a-76b6-a37d-23efc8551230}.","Round 1, table 2 seats {01a2ce57-b37a-76b6-a37d-189d3a61e4d7}, {01a2ce57-b37a-76b6-a37d-1f136278b35a}."}', '01a2ce57-ae6c-7597-9e90-66931584cbd1', '2026-12-31 23:03:03.812+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', 3, '{"Round 1, table 1 has the result {01a2ce57-b37a-76b6-a37d-16217fe6b93d} 1400 (place 1), {01a2ce57-b37a-76b6-a37d-23efc8551230} 700 (place 2)."}', NULL, '2026-12-31 23:03:04.095+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce57-b357-719c-8df1-e1166ea2e629', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b2f4-7598-b24f-5ef64857612d', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 1, 2, '2', '{01a2ce57-b28d-7195-8b94-46efe82d8b44,01a2ce57-b28d-7195-8b94-4ab9b854880c,01a2ce57-b28d-7195-8b94-57c871898a25}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2ce57-b28d-7195-8b94-46efe82d8b44"}, {"place": null, "score": 1050, "entrantId": "01a2ce57-b28d-7195-8b94-4ab9b854880c"}, {"place": null, "score": 2050, "entrantId": "01a2ce57-b28d-7195-8b94-57c871898a25"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b2f4-7598-b24f-5a4c23fb6093', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 1, 1, '1', '{01a2ce57-b28c-74d5-b90d-20bb95c07601,01a2ce57-b28d-7195-8b94-4e5fa2058061,01a2ce57-b28d-7195-8b94-513fd9bf31e6}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2ce57-b28c-74d5-b90d-20bb95c07601"}, {"place": null, "score": 1100, "entrantId": "01a2ce57-b28d-7195-8b94-4e5fa2058061"}, {"place": null, "score": 2100, "entrantId": "01a2ce57-b28d-7195-8b94-513fd9bf31e6"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b349-7358-8743-99783246514e', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 2, 6, '1', '{01a2ce57-b28d-7195-8b94-4ab9b854880c,01a2ce57-b28d-7195-8b94-57c871898a25,01a2ce57-b28c-74d5-b90d-20bb95c07601}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b349-7358-8743-9fa88a33469b', '01a2ce57-b27a-76a2-a6fa-1226db0cfb9e', 2, 7, '2', '{01a2ce57-b28d-7195-8b94-4e5fa2058061,01a2ce57-b28d-7195-8b94-513fd9bf31e6,01a2ce57-b28d-7195-8b94-46efe82d8b44}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b385-71fd-8800-001ee98c396f', '01a2ce57-b357-719c-8df1-e1166ea2e629', 1, 9, '2', '{01a2ce57-b37a-76b6-a37d-189d3a61e4d7,01a2ce57-b37a-76b6-a37d-1f136278b35a}', '01a2ce57-b385-71fd-8800-099a5ff57297', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce57-b385-71fd-87ff-fe383ce8b6ed', '01a2ce57-b357-719c-8df1-e1166ea2e629', 1, 8, '1', '{01a2ce57-b37a-76b6-a37d-16217fe6b93d,01a2ce57-b37a-76b6-a37d-23efc8551230}', '01a2ce57-b385-71fd-8800-06ca86bffba2', NULL, '[{"place": 1, "score": 1400, "entrantId": "01a2ce57-b37a-76b6-a37d-16217fe6b93d"}, {"place": 2, "score": 700, "entrantId": "01a2ce57-b37a-76b6-a37d-23efc8551230"}]', 'MATCH', '{}', 25, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2ce57-af36-742f-afaf-5ec7b6ca8aba', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'http://127.0.0.1:35123/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', 'XvnuBzLmwYal4RWx4dbZVa28zPWpNoy7D+MbP/gbDqjVaOVlbm3G9Kg4wHelTwxkahsMXta/Hnu65kLZ', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', '2026-12-31 23:03:02.711+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b0ec-707d-a5de-cb8798242ce6', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:02.933Z","data":{"matchId":"01a2ce57-afea-7272-ba75-b6ba8c0a5216","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","score":23,"place":1},{"seat":1,"playerId":"01a2ce57-af23-723c-95b1-a68e83a2d5da","score":9,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:03.274+00', 200, NULL, '2026-12-31 23:03:03.123+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b0ec-707d-a5de-cc24d8f3ba9d', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:03.082Z","data":{"matchId":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","score":17,"place":2},{"seat":1,"playerId":"01a2ce57-af23-723c-95b1-a68e83a2d5da","score":26,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:03.274+00', 200, NULL, '2026-12-31 23:03:03.123+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b0ed-7645-8778-5f94bfc4c4dc', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:03.108Z","data":{"matchId":"01a2ce57-b0af-7315-a5fb-ed875753ac88","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","score":0,"place":null},{"seat":1,"playerId":"01a2ce57-af23-723c-95b1-a68e83a2d5da","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:03.274+00', 200, NULL, '2026-12-31 23:03:03.123+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b2df-76bb-b9af-64e56db76761', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T23:03:03.534Z","data":{"disputeId":"01a2ce57-b26a-7261-80a5-be1925098c1b","seq":4,"roll":1,"matchId":"01a2ce57-af52-7254-8f2a-2f04fca32443"}}', 'PENDING', 1, 1, '2026-12-31 23:03:08.954+00', '2026-12-31 23:03:03.847+00', 500, 'the receiver answered 500', '2026-12-31 23:03:03.644+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b2df-76bb-b9af-61d74192dc70', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T23:03:03.461Z","data":{"disputeId":"01a2ce57-b205-743a-9e40-eca5fdc303a2","remedy":"AMEND","matchId":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:03.847+00', 200, NULL, '2026-12-31 23:03:03.644+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b2df-76bb-b9af-5d0670aa9439', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T23:03:03.436Z","data":{"disputeId":"01a2ce57-b205-743a-9e40-eca5fdc303a2","seq":4,"roll":1,"matchId":"01a2ce57-b081-76a8-b5d7-b4ea8ecc95bb"}}', 'PENDING', 1, 1, '2026-12-31 23:03:09.274+00', '2026-12-31 23:03:03.847+00', 500, 'the receiver answered 500', '2026-12-31 23:03:03.644+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b493-74d8-a3a5-f44354c3bd6d', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:03.916Z","data":{"matchId":"01a2ce57-b385-71fd-8800-06ca86bffba2","game":"greedy","tournamentId":"01a2ce57-b357-719c-8df1-e1166ea2e629","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","score":1400,"place":1},{"seat":1,"playerId":"01a2ce57-b36d-724c-b118-22f47b1337dd","score":700,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:04.353+00', 200, NULL, '2026-12-31 23:03:04.075+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b493-74d8-a3a5-fbf712f1a3f9', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:04.045Z","data":{"matchId":"01a2ce57-b436-76bf-91e4-cf48c021aeed","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce57-b412-759f-9f72-10284d18fa07","score":27,"place":1},{"seat":1,"playerId":"01a2ce57-b41e-74d8-a0a7-486ab7b8fd17","score":7,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:04.353+00', 200, NULL, '2026-12-31 23:03:04.075+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce57-b96c-7473-9d83-ea6bff33da0a', '01a2ce57-af36-742f-afaf-5ec7b6ca8aba', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T23:03:05.268Z","data":{"matchId":"01a2ce57-b8fa-7509-988e-a186916ee2f8","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce57-af04-71b8-bc2e-2be469b7beeb","score":17,"place":2},{"seat":1,"playerId":"01a2ce57-af23-723c-95b1-a68e83a2d5da","score":27,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 23:03:05.36+00', 200, NULL, '2026-12-31 23:03:05.308+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2ce57-b8f3-7330-a04e-c5bcdacdd96d', '01a2ce57-ae67-7415-bc0b-9dcaad9f87b5', 'League', 'http://127.0.0.1:39153', 'Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc', 'Yc+WPo9mfcuJmncU9teKx9BcrEPiRZZ5f5BNs4VXgB3g9HRmgRvopoXNMk61zotSKd/YRk56PeXpyd0VWuP25IrUWh8Dg75O2RQ0', 'mtLvaIHpBRuGFd8hcTvyXEc0W1n9jZP1S285XQDstLw', NULL, '2026-12-31 23:03:05.203+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', '01a2ce57-b8f3-7330-a04e-c5bcdacdd96d', 'eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTUsImhhc2giOiI5NTBjZDAxMzY4YTIwOTA5ZGRhM2I0NmZjMDZhYjczYjk0MGNjZDBmOWMxOTViY2E1MGFiZjE2MmMwYWQ0MTE3In0.VICj7Se479WBUfhxKyeixYLH9_zvXvsLa_r87pYuDpPynkwcUC062HEnOrkpm0cIbZFdbG7bQhWUOLJAv6E9Cg', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2ce57-b8e7-76b2-8116-3bbd4815b57b', 1, 'zP9e2wE3nkc9pFzc-1wEM5unlkJVUSUYq0h0OD0s5Ps', 'Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc', '913d0663fc1a4b322b469edacb2cc62c', 'f2489b321051d1c681bdd8a9db0495904cc2976a56e868d2ee946f7c77a5473e', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2ce57-b8fa-7509-988e-a186916ee2f8', 672, 'zP9e2wE3nkc9pFzc-1wEM5unlkJVUSUYq0h0OD0s5Ps', 'Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc', '0eddfffa555934c58d442ea8b7692c5a', '9a9493be8cf27aeb380bfcd1c90130e5e3102c185da82a11c2b2a653a078b9bb', 6, true, false, 15, '950cd01368a20909dda3b46fc06ab73b940ccd0f9c195bca50abf162c0ad4117', '{"at":"2026-12-31T23:03:05.267Z","by":"PLAYER","end":{"nextLink":"9f2b4185cd7807134067b7a976f4ea2ac1602bbafbb9bdb56c1071338c43546f","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,4,3],"points":8,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce57-b8fa-7509-988e-a186916ee2f8","move":"roll","prev":"d93edeb2ffa6e095d3030cef97337c73c6681eb87525d12e41e0ae7c9c5e14ba","roll":{"dice":[1,4,4,3,2,4,1,5,2,2,5,6],"link":"50ea2207d0d00e7f7dce4d79c39ecf433e6c316d6c3ac71e7d444330cd630a73","n":6,"witnesses":[{"link":"38448391443f00e5b6652dfaf59a89e31bd315f0ee1faa983f98de33e7a71d15","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTQsImhhc2giOiJkOTNlZGViMmZmYTZlMDk1ZDMwMzBjZWY5NzMzN2M3M2M2NjgxZWI4NzUyNWQxMmU0MWUwYWU3YzljNWUxNGJhIn0.fp5R_u28QAZLAfsVa8a6GcNmnznuvrMVrHa58w4AKQ9EtDHA1JkPYPwF0S_bY1tO8azBhMo_9ktUIgnDjy06Ag"}]},"scores":[17,27],"seat":1,"seq":15,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6InBPSjliQ0FHSVc3NDVuLWtibVl3ZjJYMk1CR25WWjEyNTE2dUc3dEFnY1kifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTUsImhhc2giOiI5NTBjZDAxMzY4YTIwOTA5ZGRhM2I0NmZjMDZhYjczYjk0MGNjZDBmOWMxOTViY2E1MGFiZjE2MmMwYWQ0MTE3In0.VICj7Se479WBUfhxKyeixYLH9_zvXvsLa_r87pYuDpPynkwcUC062HEnOrkpm0cIbZFdbG7bQhWUOLJAv6E9Cg', 'eyJhbGciOiJFZERTQSIsImtpZCI6Im10THZhSUhwQlJ1R0ZkOGhjVHZ5WEVjMFcxbjlqWlAxUzI4NVhRRHN0THcifQ.eyJtYXRjaCI6IjAxYTJjZTU3LWI4ZmEtNzUwOS05ODhlLWExODY5MTZlZTJmOCIsInNlcSI6MTUsImhhc2giOiI5NTBjZDAxMzY4YTIwOTA5ZGRhM2I0NmZjMDZhYjczYjk0MGNjZDBmOWMxOTViY2E1MGFiZjE2MmMwYWQ0MTE3In0.yi_sdv-qf-W074m6vEatVgsldvhL7S-LQPY8NveOLmY0luDUWqL9-3mnJcHTBPFb9zuIcCobK602OOMP4_s3Bw');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('Zn57nnl80iGUKaThFsc41N0PfS8VwHlqEfMRREps6Qc', '2026-12-31 23:03:02.616+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, '74766e9083d0177a4c6140a3a00d1418feee43303ffc9ab1163ed3610f58f4d2');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('bb2a98de-3b91-4abc-861c-d235d5fb7eda', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 23:03:02.025214+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('e35dd1f3-89db-409a-8131-864be0391e39', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 23:03:02.025214+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('a3374186-2d2a-47c3-b2f4-8b06f90d0b89', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 23:03:02.025214+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('7910422b-22ce-44b9-b19d-e7b8100f5ce6', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 23:03:02.025214+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3771794d-639b-42ab-91a0-bfa043327c5d', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 23:03:02.025214+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c242e1d7-59d0-4d5e-8724-b9010294e1d4', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 23:03:02.025214+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('a11c7cd5-14a5-4f22-960a-4f2680258d34', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 23:03:02.025214+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('fa1d4ada-10a9-4b41-ae82-a8d2b5dd6e65', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 23:03:02.025214+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4f71bb60-85ae-46c4-bbad-8c1012f5ce3f', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 23:03:02.025214+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('068fd207-4300-4d7d-8b0a-8e295e2e1e4e', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 23:03:02.025214+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);
INSERT INTO public._prisma_migrations VALUES ('08466839-abf4-47d9-ac96-0b51393b92c6', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 23:03:02.025214+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 23:03:02.025214+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 11, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 80, true);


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


