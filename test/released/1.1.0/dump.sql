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

INSERT INTO public."ApiKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '01a2c984-afe2-732c-ad89-01927881464c', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 00:34:05.932+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2c984-aff5-7646-96aa-058083508dda', '01a2c984-afe2-732c-ad89-01927881464c', 'PUBLISHABLE', 'Publishable key', 'rb_pk_818766ac5e8bbfa688cb75ae012f3393bd41e02342e52cb5', '2026-12-31 00:34:05.942+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2c984-b47d-715d-bcea-445a126e9c0e', '01a2c984-afe2-732c-ad89-01927881464c', 'REFEREE', 'Unnamed', NULL, '2026-12-31 00:34:07.102+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2c984-b496-768f-91ad-89d4e122644c', '01a2c984-afe2-732c-ad89-01927881464c', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 00:34:07.127+00', '2026-12-31 00:34:07.138+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2c984-afe2-732c-ad89-01927881464c', 'First app', '{}', '2026-12-31 00:34:05.924+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2c984-afe2-732c-ad89-01927881464c', '2muUTPlbJQgr2uqNpFbfct+ht/eLOw8r4eeOoHu7rX1KiBmNNMR+DpHllQIic1B1rb6qYsQbCvKAWVPk', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', '01a2c984-b140-7609-98dc-cade0033e6b2', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', '01a2c984-b140-7609-98dc-cade0033e6b2', 'snake-eyes', 2, 7, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'snake-eyes', 1, 21, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bace-71a7-aa8d-dd65595ca590', 'snake-eyes', 1, 40, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bae4-75f6-ad6f-938b35dc8d4c', 'snake-eyes', 2, 16, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-b140-7609-98dc-cade0033e6b2', 'snake-eyes', 1, 26, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'snake-eyes', 2, 19, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('5c7b68f8877b8cde2e45efea24e26f5e0ca7b93ef2756da650818a4c6105f265', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', NULL);
INSERT INTO public."Credential" VALUES ('224c6e6b3c275b87c8de64303954313d2547cb623b9d6307f46cf91dfbf95fe8', '01a2c984-aff5-7646-96aa-058083508dda', NULL);
INSERT INTO public."Credential" VALUES ('0727e0376bfcf8a58fce92e3666742bbee38a0faf1ec7a043baaa452893b56c8', NULL, '01a2c984-b140-7609-98dc-cade0033e6b2');
INSERT INTO public."Credential" VALUES ('c0802912de68ed012289137508aaf88fa8f047e405c5df33e9b4de8eac7446fd', NULL, '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6');
INSERT INTO public."Credential" VALUES ('67b88c15c80dc6843f279b8bddb359aa898aac843045859afc0d35a43889b9b4', '01a2c984-b47d-715d-bcea-445a126e9c0e', NULL);
INSERT INTO public."Credential" VALUES ('56b0842a9652c53492dce9eb1c8d236a88a7badc146b9bfdafed7a4bd3d3668f', '01a2c984-b496-768f-91ad-89d4e122644c', NULL);
INSERT INTO public."Credential" VALUES ('4f6e1d527bc47365c6f71a4b9c9c63f19f226f877e72349d77bee36da819c890', NULL, '01a2c984-b9ea-7041-ab8a-437275d88a30');
INSERT INTO public."Credential" VALUES ('0ce72a41e156a43ec3c7f2099664823457578712bf29b7da2948d1385ab43b78', NULL, '01a2c984-b9f9-7427-9f79-8aa0d23dad4a');
INSERT INTO public."Credential" VALUES ('1d594c988fb6f9869bd22bfcbbb560ceb60b1232aff1197b129651e5446e4f20', NULL, '01a2c984-bace-71a7-aa8d-dd65595ca590');
INSERT INTO public."Credential" VALUES ('bd7223e3c347cde0aa9a9a2eb79280aad60724fa667a1ac6329d201cf83a3f3b', NULL, '01a2c984-bae4-75f6-ad6f-938b35dc8d4c');
INSERT INTO public."Credential" VALUES ('15de7661ce66b49f4ae9861d38a0babe5b9f2e7c0a0050b1d5ea0c5f83bb21fb', NULL, '01a2c984-c2a7-74bd-b08f-8e07b077ec95');
INSERT INTO public."Credential" VALUES ('3358bb87c413ddfb9a4645ae8b9f06814e0c93861b4a20cf3b4108320957feeb', NULL, '01a2c984-c2bc-727a-9b3f-44c919cacb42');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', '2027-01-29 00:34:06.936+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', '2026-12-31 00:34:10.655+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2c984-b5ab-7750-92af-2452b130f6a4', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 'snake-eyes', 4, 1, '01a2c984-b140-7609-98dc-cade0033e6b2', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (1-6-1-1-3-1-4-2-3-5-6-3) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[1,6,1,1,3,1,4,2,3,5,6,3],"recomputedDice":[1,6,1,1,3,1,4,2,3,5,6,3],"scoresBefore":[0,0],"scoresAfter":[8,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":2},{"key":null,"signed":0,"unsigned":2}],"chance":{"faces":0.0007640635319819135,"outcome":null},"nearby":[{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":0,"prev":null,"at":"2026-12-31T00:34:07.019Z","type":"created","app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"02dad09ae0fe773b732d9dfa65e9b62d4d596c4389091bf815cbd52295bc93a5","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":1,"prev":"65a327836b9f19053ef90f5058cdbc0408a1e7e5afb3ea6066587e4aee4c6945","at":"2026-12-31T00:34:07.024Z","type":"joined","player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":2,"prev":"721a4ec69edace7bd1526f444ba19706ad90efd833450bf6c32e852c89420083","at":"2026-12-31T00:34:07.028Z","type":"joined","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":3,"prev":"b869ed226cce810344d1998e65249a06f94a978f773f10f787086885945bfb03","at":"2026-12-31T00:34:07.028Z","type":"started","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":4,"prev":"c583646a1a5c99b80c537eb039d0a1f4d51c94d56e8061ce5e273a18d47a9b62","at":"2026-12-31T00:34:07.033Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,1,1],"points":8,"team":0,"type":"landed"}],"scores":[8,0],"roll":{"n":1,"link":"b80362cafb47f78e81ea11139dbc104313b63d20cd9d5d8dfcf11116694628d7","dice":[1,6,1,1,3,1,4,2,3,5,6,3]}},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":5,"prev":"5ae22fedc5de8cc27e618f475dc126ddec7de6e9f2a8906db5ee911ca1a30447","at":"2026-12-31T00:34:07.039Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[5,3,5,4],"points":17,"team":1,"type":"landed"}],"scores":[8,17],"roll":{"n":2,"link":"acfa98c752e7d85079a0f59962debc0b4a66131c96bbcabc2499b3dffcd22b54","dice":[5,3,3,5,4,4,2,2,5,3,5,2]}},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":6,"prev":"37c42ce85da19fb62b60cfb2bf9a4bf20c497bc5ae9160d4ede5590d3a2ee1e6","at":"2026-12-31T00:34:07.044Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4,3,4],"points":11,"team":0,"type":"landed"}],"scores":[19,17],"roll":{"n":3,"link":"4f6540cf4329521d01b17efc1ea8c16ae852283b1918b0de14b587e120052207","dice":[3,6,4,1,3,4,5,4,3,5,1,1]}},{"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","seq":7,"prev":"a6d85dc019d5374223404aa96ddb1161295bc95b8e1292333cfccadb605e44ab","at":"2026-12-31T00:34:07.049Z","end":{"reason":"PLAYED_OUT","places":[2,1],"nextLink":"3f13d84c7acca3f37ee686e76b4b893fe8cd5aa5c0708d781dceabf3bb24cb2a"},"type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,1,3,5,3,6],"points":24,"team":1,"type":"landed"},{"type":"targetReached"}],"scores":[19,41],"roll":{"n":4,"link":"6cfc1186a8e99dfdd1a39d22c1e6b02b2df61c1a1858aa79e4979aa9ef7d1e37","dice":[6,1,3,5,3,6,2,1,2,1,1,1]}}],"checkedAt":"2026-12-31T00:34:07.340Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2c984-afe8-7342-a65a-f7c2b7adcbe0","seq":8,"at":"2026-12-31T00:34:07.426Z"}', '2026-12-31 00:34:07.405+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2c984-b730-7737-881f-042d3ab4fc86', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-b20a-7457-a3ae-080927b39365', 'greedy', 4, 1, '01a2c984-b140-7609-98dc-cade0033e6b2', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (2-4-4-4-3-5) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[2,4,4,4,3,5],"recomputedDice":[2,4,4,4,3,5],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.00257201646090535,"outcome":0.9691358024691301},"nearby":[{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":0,"prev":null,"at":"2026-12-31T00:34:06.490Z","type":"created","app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"f29385a81d083cbb5dac3d5ec8fccec97310d00ba00389d75a1545ddef617a0f","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":1,"prev":"207ec3a30f5b7792515285675c2f0f3f9f185adb19a8633b4428ece278c67b85","at":"2026-12-31T00:34:06.528Z","type":"joined","player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":2,"prev":"760475aaa8d62de38f0740372ce13132862ad78a5dce3deef4984499b23b8ae1","at":"2026-12-31T00:34:06.550Z","type":"joined","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":3,"prev":"5cd288250a2a0f89ca42c271ae2dd97db7a5aaee225c81edea94b42ac667fea0","at":"2026-12-31T00:34:06.550Z","type":"started","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":4,"prev":"ee7db4d045fd5e27f4661f00593b91118b1b3869827bab16bd70c7d732f4c3bc","at":"2026-12-31T00:34:06.567Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"73fced6e337ad406ae10ae06620e437c01d4ac3f7076e4a52a483e147d6aef65","dice":[2,4,4,4,3,5]}},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":5,"prev":"242bdbb3b7ad94ba66164bcea3a17fb6eaa9adf2082389048470232666887357","at":"2026-12-31T00:34:06.595Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[4,4,4,5]},"events":[{"points":450,"turnPoints":450,"type":"kept"}],"scores":[0,0]},{"match":"01a2c984-b20a-7457-a3ae-080927b39365","seq":6,"prev":"62da5cc3a0fe67ac4d94af87fd23904c2cf1d8d21ca042d0cd984b6f4b4de2ae","at":"2026-12-31T00:34:06.617Z","type":"move","seat":0,"by":"PLAYER","move":"bank","input":{},"events":[{"points":450,"type":"banked"}],"scores":[450,0]}],"checkedAt":"2026-12-31T00:34:07.696Z"}', 'OPEN', NULL, '2026-12-31 00:34:07.794+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2c984-b7e6-72d1-a415-99411c0a4a09', '01a2c984-b772-7667-9807-121a46bfc0dd', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-b7e6-72d1-a415-9cefc361e593', '01a2c984-b772-7667-9807-121a46bfc0dd', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-b7e7-7538-b81b-4fc9348f523f', '01a2c984-b772-7667-9807-121a46bfc0dd', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-b7e7-7538-b81b-53d6586edb82', '01a2c984-b772-7667-9807-121a46bfc0dd', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-b7e7-7538-b81b-569b6634b32b', '01a2c984-b772-7667-9807-121a46bfc0dd', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-b7e6-72d1-a415-975d0d7a8082', '01a2c984-b772-7667-9807-121a46bfc0dd', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2c984-b97b-77ee-adb1-66de62ae34b1", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-ba0e-7701-8b93-1dbfb74bc304', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 8, 'Zoë', '{}', '{}', '01a2c984-b140-7609-98dc-cade0033e6b2', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-ba0e-7701-8b93-2133d99d3b86', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 9, 'O’Brien', '{}', '{}', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-ba0e-7701-8b93-2675905f2c45', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 10, 'Gus', '{}', '{}', '01a2c984-b9ea-7041-ab8a-437275d88a30', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2c984-ba0e-7701-8b93-292dd6c83c3e', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 11, 'Hal', '{}', '{}', '01a2c984-b9f9-7427-9f79-8aa0d23dad4a', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.490Z","commitment":"f29385a81d083cbb5dac3d5ec8fccec97310d00ba00389d75a1545ddef617a0f","diceSource":"SERVER","game":"greedy","match":"01a2c984-b20a-7457-a3ae-080927b39365","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 1, '{"at":"2026-12-31T00:34:06.528Z","bot":null,"match":"01a2c984-b20a-7457-a3ae-080927b39365","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"207ec3a30f5b7792515285675c2f0f3f9f185adb19a8633b4428ece278c67b85","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 2, '{"at":"2026-12-31T00:34:06.550Z","bot":null,"match":"01a2c984-b20a-7457-a3ae-080927b39365","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"760475aaa8d62de38f0740372ce13132862ad78a5dce3deef4984499b23b8ae1","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 3, '{"at":"2026-12-31T00:34:06.550Z","match":"01a2c984-b20a-7457-a3ae-080927b39365","prev":"5cd288250a2a0f89ca42c271ae2dd97db7a5aaee225c81edea94b42ac667fea0","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 4, '{"at":"2026-12-31T00:34:06.567Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-b20a-7457-a3ae-080927b39365","move":"roll","prev":"ee7db4d045fd5e27f4661f00593b91118b1b3869827bab16bd70c7d732f4c3bc","roll":{"dice":[2,4,4,4,3,5],"link":"73fced6e337ad406ae10ae06620e437c01d4ac3f7076e4a52a483e147d6aef65","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 5, '{"at":"2026-12-31T00:34:06.595Z","by":"PLAYER","events":[{"points":450,"turnPoints":450,"type":"kept"}],"input":{"dice":[4,4,4,5]},"match":"01a2c984-b20a-7457-a3ae-080927b39365","move":"keep","prev":"242bdbb3b7ad94ba66164bcea3a17fb6eaa9adf2082389048470232666887357","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 6, '{"at":"2026-12-31T00:34:06.617Z","by":"PLAYER","events":[{"points":450,"type":"banked"}],"input":{},"match":"01a2c984-b20a-7457-a3ae-080927b39365","move":"bank","prev":"62da5cc3a0fe67ac4d94af87fd23904c2cf1d8d21ca042d0cd984b6f4b4de2ae","scores":[450,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.640Z","commitment":"e308e781e48ad3e9d5c2aafcfbf22357aa31e9415d25c5fd1564b32cdfd7106b","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2c984-b2af-736f-b7aa-481eeae57079","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 1, '{"at":"2026-12-31T00:34:06.653Z","bot":null,"match":"01a2c984-b2af-736f-b7aa-481eeae57079","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"8f11ab6424b3a8f3038aad6449c00a87c049d19c1cf69c8561a0219f12eb6d8a","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 2, '{"at":"2026-12-31T00:34:06.659Z","bot":null,"match":"01a2c984-b2af-736f-b7aa-481eeae57079","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"524ac176b3f03322a87f99092a504dc9725cacf5cb6b157a5834c97bbaadf8cc","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 3, '{"at":"2026-12-31T00:34:06.659Z","match":"01a2c984-b2af-736f-b7aa-481eeae57079","prev":"ec818c133dbb4f3692d4935a825499be21e0c8f2ed7c63d71bb918620a4dd52d","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 4, '{"at":"2026-12-31T00:34:06.672Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-b2af-736f-b7aa-481eeae57079","move":"roll","prev":"d175a67621b1a13924bbaf8439fdcb92939f33b187b2b0ccd499f075df9f0b76","roll":{"dice":[1,2,1,3,3],"link":"4443b1bd523b4daf5c11ae37169bf3838b03d82662694c5c2b59243a9a45bf55","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 5, '{"at":"2026-12-31T00:34:06.679Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2c984-b2af-736f-b7aa-481eeae57079","move":"roll","prev":"9d0c18f4cc64c09590724de8212146e8905ed0d62575d3b7eb6045477c211c78","roll":{"dice":[6,2,2,6,6],"link":"05e7169e43216c01e244944c4588b1debb9ba32711f310d52e8db46c0ae1d57a","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 6, '{"at":"2026-12-31T00:34:06.688Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2c984-b2af-736f-b7aa-481eeae57079","move":"roll","prev":"44ad9f71b09a354124833e7884781ec82db06fda088d3c3b7447785d242c44c7","roll":{"dice":[2,1,1,6],"link":"ee02088e0e57ec48aef97a7b7152a23cc228c410edb1f2cdabda0136777850e9","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.706Z","commitment":"62ad6e349683544ad59c1f5cf6355c6b36435d8aeff16b2860b8d117ffdc0ebb","diceSource":"SERVER","game":"slam","match":"01a2c984-b2f1-722a-b7af-6a428410c62f","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 1, '{"at":"2026-12-31T00:34:06.724Z","bot":null,"match":"01a2c984-b2f1-722a-b7af-6a428410c62f","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"d7cefc56bdc62bd258023ef2758d8ec04dfb1b4f38a9af61557d9e0eca2afd7d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 2, '{"at":"2026-12-31T00:34:06.759Z","bot":null,"match":"01a2c984-b2f1-722a-b7af-6a428410c62f","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"4bc7e0c19897aee8ad3f723473ab803e93bb5516a5d87eb5e745f992e54244c5","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 3, '{"at":"2026-12-31T00:34:06.759Z","match":"01a2c984-b2f1-722a-b7af-6a428410c62f","prev":"ac7732502a41039197b825e50cec9d1e4569eb73589e722ffe189eb866774ff3","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 4, '{"at":"2026-12-31T00:34:06.774Z","by":"PLAYER","events":[{"slamNumber":6,"type":"numberSet"}],"input":{},"match":"01a2c984-b2f1-722a-b7af-6a428410c62f","move":"roll","prev":"6d548075b4bec45735ab30a32480333be239bd0d66784dab48462b5591550cf0","roll":{"dice":[6],"link":"a527333a7d8b0857a414839ddbd44a2b4c9c56987731de463bb935b6f6da2088","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 5, '{"at":"2026-12-31T00:34:06.781Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2c984-b2f1-722a-b7af-6a428410c62f","move":"roll","prev":"e9e04affb4e916f386af308c403451d9d0de099a522cf978a3f1c9865d5b69fa","roll":{"dice":[4,3,6],"link":"8f993a6b829f818d04c61ca2247f0d148ddf3dbf81439621b6e09649dc682ed1","n":2},"scores":[1,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 6, '{"at":"2026-12-31T00:34:06.785Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2c984-b2f1-722a-b7af-6a428410c62f","move":"roll","prev":"3c390646d5659c6f2f6b5ee1ae090aded6094057a96ee214c8fba7d89f3e4a49","roll":{"dice":[1,1,1],"link":"37c473754d19135c06da9c770f69ea6eaa6dff30883cd9a0541c22205ec66acf","n":3},"scores":[1,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.798Z","commitment":"7a1c5e0079d95345396fd336e1640cc9ae339e2ae649a00f866d0217f7275867","diceSource":"SERVER","game":"snake-eyes","match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 1, '{"at":"2026-12-31T00:34:06.808Z","bot":null,"match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"25ca2525585438a9a59e585f0400f9b856953ea9bbcb24fbb01a85e2cc1672d0","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 2, '{"at":"2026-12-31T00:34:06.813Z","bot":null,"match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"8a728195654bdcd6b62cbbae083d71991b0309195bd38649b3e420c3aec5e52c","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 3, '{"at":"2026-12-31T00:34:06.813Z","match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","prev":"44dbc7a39d4dbf1e262e5e8b61e1be47cdaf95f98b5fedbf4f54f68e9c5f63ef","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 4, '{"at":"2026-12-31T00:34:06.828Z","by":"PLAYER","events":[{"inRing":[2,1,3,2],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","move":"roll","prev":"68805b727271e37f02363c1da9b852ff3cecbbaafd6f48a8c29104ef4d3a3c54","roll":{"dice":[2,1,3,2,6,3,3,1,3,1,4,6],"link":"6132dfc2ba2963f1344c3cf39138c82182cd96b5b3245327933c9a3821bf4276","n":1},"scores":[8,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 5, '{"at":"2026-12-31T00:34:06.838Z","by":"PLAYER","events":[{"inRing":[6,2,6],"points":14,"team":1,"type":"landed"}],"input":{},"match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","move":"roll","prev":"4380f419efb7e92e1ad9586fb8995725da9f561577f02a7420332e882a560949","roll":{"dice":[6,2,3,1,2,6,1,4,4,4,1,2],"link":"cdc85eb15ced9eb8bb86c25ffe449dd69926c36e7080d0eca4435981e2e9fd60","n":2},"scores":[8,14],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 6, '{"at":"2026-12-31T00:34:06.843Z","by":"PLAYER","events":[{"inRing":[5,3,3],"points":11,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","move":"roll","prev":"62b12ae211b299b7d1461f8ddcd7b677e93421f21c19894d379787a7fdcdab0e","roll":{"dice":[3,5,5,3,3,5,5,6,3,2,2,5],"link":"21f0b09a4d90bca432c8afdb825d4e383dce3726afabe8527a3d5cbb3b4235d8","n":3},"scores":[19,14],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.853Z","commitment":"5d0c001e829ae46d62910fc55a46fcf3f94473d309b2267be2533e030d75af88","diceSource":"SERVER","game":"whamee","match":"01a2c984-b385-718b-8eb4-277ef2894ea0","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 1, '{"at":"2026-12-31T00:34:06.858Z","bot":null,"match":"01a2c984-b385-718b-8eb4-277ef2894ea0","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"4b752efc7296ab5e9691163681a3c4121233bfc6c75582bb62c74f4e51d40237","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 2, '{"at":"2026-12-31T00:34:06.862Z","bot":null,"match":"01a2c984-b385-718b-8eb4-277ef2894ea0","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"e99b7e2c6ff326a800f60c9243acb97675ae7207608d54797316ecd6b8108133","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 3, '{"at":"2026-12-31T00:34:06.862Z","match":"01a2c984-b385-718b-8eb4-277ef2894ea0","prev":"07f447dc101220a4656a95e2d27d623814956bc99faa5f5767c583b3bb976add","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 4, '{"at":"2026-12-31T00:34:06.869Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-b385-718b-8eb4-277ef2894ea0","move":"roll","prev":"ab0d7cba1afa00fa6be22733c8d1037bb45152344dbbcf7c959df38cd4bf58d9","roll":{"dice":[4,5,2,1,5],"link":"228fb0c091739b04f20ca12b84474cf0a0596c60a959ba5d423c3d5c236d84e3","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 5, '{"at":"2026-12-31T00:34:06.877Z","by":"PLAYER","events":[{"bonus":0,"category":"FIVES","points":10,"type":"banked"}],"input":{"category":"FIVES"},"match":"01a2c984-b385-718b-8eb4-277ef2894ea0","move":"bank","prev":"e8e40eda81a37e9503e0dc4f32bf0d80a9b7aa539f5852f04b61d59623e62a16","scores":[10,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 6, '{"at":"2026-12-31T00:34:06.892Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-b385-718b-8eb4-277ef2894ea0","move":"roll","prev":"3b7d792708a997ae36d3b7758738457fcabbd66a783f83ae8cd3eae5ca2de3dc","roll":{"dice":[5,3,3,1,6],"link":"4fa768fb07b3f3830b2b58d30923ad5233f8265c080840f477e5f71bf95cac21","n":2},"scores":[10,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 5, '{"at":"2026-12-31T00:34:06.992Z","by":"HOST","match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","prev":"a2381545c8729bcf3ab43694b0e2274170acaa64f10e524eb3bcbf9523208b81","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.905Z","commitment":"76ef67b53786d48da817809feed4ed55f672ef00172746e98a5dc2663fa345c0","diceSource":"SERVER","game":"greedy","match":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 1, '{"at":"2026-12-31T00:34:06.913Z","bot":null,"match":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"9a6de8f11c7abb51b9b981d5458acb753cc33f6e1fe4f2d7ad4c39a599fce787","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 2, '{"at":"2026-12-31T00:34:06.923Z","bot":null,"match":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"22a862d1a9522e4868a46932b675fbac221ebe7f3707065a990fe5f79f0d7d06","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 3, '{"at":"2026-12-31T00:34:06.923Z","match":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","prev":"b6103f16e6705585ce7b9a661be3db486aab4f59979cfb24e2cea0ba9b1722e5","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 4, '{"at":"2026-12-31T00:34:06.936Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","move":"roll","prev":"833530fca52e9fce315e14043197f729145c6c00e2583b6d43b0ef74a1d2a4f5","roll":{"dice":[2,6,1,4,4,3],"link":"f7798df8acccebf93f814a12a25ed41ec082079b1b3a46680680c0d9895cacb9","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:06.953Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 1, '{"at":"2026-12-31T00:34:06.963Z","bot":null,"match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"9057e751926cd5f1c241d85a5256cc84995d30953331f279c04bc0094e187058","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 2, '{"at":"2026-12-31T00:34:06.969Z","bot":null,"match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"15226e145807965a9108d72e2d530985332192638380859a505904f43575d98d","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 3, '{"at":"2026-12-31T00:34:06.969Z","match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","prev":"6f5940ed7e6deef557bb1690513e130551e65329ee56f42909e7aae763f6de25","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 4, '{"at":"2026-12-31T00:34:06.977Z","by":"APP","events":[],"input":{},"match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","move":"roll","prev":"112295dd64214282be8b25f881274fee9be5d95f2e949ddb3f75a6d56b4f16ee","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 9, '{"at":"2026-12-31T00:34:08.605Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"roll","prev":"6279241c23f17acad2cae02f9f0f9a6f04fc1f61b339b8fd5a48ea48d6a019a1","roll":{"dice":[3,5,2],"link":"1f31ec20e58c988aea0fdf620c10f99075fee9f9144162279b4d26cbe6df923a","n":3},"scores":[1200,0],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:10.288Z","commitment":"334e3b149be7bcdda3bca4a1d25b684b21dd48a271b5c369812f6a4cfb55c54c","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"Ep0U2_vLLyFFCzBExFKlSPUongSJriYQDgtVeI4InSU","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"33ac626e9b5c7d901836ade86fbf73329bdadf8799701955c8d529e26d0b4b86","key":"1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw"}]}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 1, '{"at":"2026-12-31T00:34:10.294Z","bot":null,"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"140724c4677ab36c3951757b7cb1bf29d7af6e4e3ebf35525034d3d95d7a84cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 2, '{"at":"2026-12-31T00:34:10.300Z","bot":null,"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"64905d7e55d257468531d37ae91758d6502be7d6f23fce0ecb7159ef0cdd0d05","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 3, '{"at":"2026-12-31T00:34:10.300Z","match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","prev":"17f4cdc7fbcc3c08f9f1230236de035d47956d76e91ba521267d63f564ad928f","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 4, '{"at":"2026-12-31T00:34:10.305Z","by":"PLAYER","input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","n":1,"prev":"efbedda29fce1e00d1069769e32d98fb7410f75bf105c0a7ea10af63df80d4f0","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:10.407Z","commitment":"d4a95f32aa9a82c13912099ecf0b177893e1e650ce338f36ef900174fe939c8c","diceSource":"SERVER","game":"greedy","match":"01a2c984-c15d-7129-a95d-31b0cf06287c","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 6, '{"at":"2026-12-31T00:34:07.012Z","by":"APP","events":[],"input":{},"match":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","move":"roll","prev":"53f86bfaa5d6a56e365cc27b2436a8553195b2455bb8ebb4e1f5fa37fe971fe6","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:07.019Z","commitment":"02dad09ae0fe773b732d9dfa65e9b62d4d596c4389091bf815cbd52295bc93a5","diceSource":"SERVER","game":"snake-eyes","match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 1, '{"at":"2026-12-31T00:34:07.024Z","bot":null,"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"65a327836b9f19053ef90f5058cdbc0408a1e7e5afb3ea6066587e4aee4c6945","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 2, '{"at":"2026-12-31T00:34:07.028Z","bot":null,"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"721a4ec69edace7bd1526f444ba19706ad90efd833450bf6c32e852c89420083","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 3, '{"at":"2026-12-31T00:34:07.028Z","match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","prev":"b869ed226cce810344d1998e65249a06f94a978f773f10f787086885945bfb03","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 4, '{"at":"2026-12-31T00:34:07.033Z","by":"PLAYER","events":[{"inRing":[6,1,1],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","move":"roll","prev":"c583646a1a5c99b80c537eb039d0a1f4d51c94d56e8061ce5e273a18d47a9b62","roll":{"dice":[1,6,1,1,3,1,4,2,3,5,6,3],"link":"b80362cafb47f78e81ea11139dbc104313b63d20cd9d5d8dfcf11116694628d7","n":1},"scores":[8,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 5, '{"at":"2026-12-31T00:34:07.039Z","by":"PLAYER","events":[{"inRing":[5,3,5,4],"points":17,"team":1,"type":"landed"}],"input":{},"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","move":"roll","prev":"5ae22fedc5de8cc27e618f475dc126ddec7de6e9f2a8906db5ee911ca1a30447","roll":{"dice":[5,3,3,5,4,4,2,2,5,3,5,2],"link":"acfa98c752e7d85079a0f59962debc0b4a66131c96bbcabc2499b3dffcd22b54","n":2},"scores":[8,17],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 6, '{"at":"2026-12-31T00:34:07.044Z","by":"PLAYER","events":[{"inRing":[4,3,4],"points":11,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","move":"roll","prev":"37c42ce85da19fb62b60cfb2bf9a4bf20c497bc5ae9160d4ede5590d3a2ee1e6","roll":{"dice":[3,6,4,1,3,4,5,4,3,5,1,1],"link":"4f6540cf4329521d01b17efc1ea8c16ae852283b1918b0de14b587e120052207","n":3},"scores":[19,17],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 7, '{"at":"2026-12-31T00:34:07.049Z","by":"PLAYER","end":{"nextLink":"3f13d84c7acca3f37ee686e76b4b893fe8cd5aa5c0708d781dceabf3bb24cb2a","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,1,3,5,3,6],"points":24,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","move":"roll","prev":"a6d85dc019d5374223404aa96ddb1161295bc95b8e1292333cfccadb605e44ab","roll":{"dice":[6,1,3,5,3,6,2,1,2,1,1,1],"link":"6cfc1186a8e99dfdd1a39d22c1e6b02b2df61c1a1858aa79e4979aa9ef7d1e37","n":4},"scores":[19,41],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:07.057Z","commitment":"a0ba7950f82d5c65e2603a09432a8695f8bd802854310d77b0e86106a755c24a","diceSource":"SERVER","game":"slam","match":"01a2c984-b450-738c-bf2d-987fcbc937c4","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 1, '{"at":"2026-12-31T00:34:07.062Z","bot":null,"match":"01a2c984-b450-738c-bf2d-987fcbc937c4","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"5b4bb3b786006f3e6376f088e56bed8709d5b19fba74c83f5230cb5788c77d3f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 2, '{"at":"2026-12-31T00:34:07.067Z","bot":null,"match":"01a2c984-b450-738c-bf2d-987fcbc937c4","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"2decf11dcee6223c78bc0bd34468c5f8d615738e9513593cfee96b1047f22bb2","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 3, '{"at":"2026-12-31T00:34:07.067Z","match":"01a2c984-b450-738c-bf2d-987fcbc937c4","prev":"215bfe7e28fee3ce166f06b2fd66085e4494c06f0674390883cf25bb3b4b1fe3","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 4, '{"at":"2026-12-31T00:34:07.071Z","by":"PLAYER","events":[{"slamNumber":5,"type":"numberSet"}],"input":{},"match":"01a2c984-b450-738c-bf2d-987fcbc937c4","move":"roll","prev":"f099cf7b16847bef28d07ea1f8e20fd05566ac25ffe963edede23df6d986c55b","roll":{"dice":[5],"link":"814b50a6d1295d05011831025f08281be0dbc12f06d9e5dbaeee03a2919a887e","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 5, '{"at":"2026-12-31T00:34:07.076Z","by":"APP","end":{"nextLink":"e5bebdccce1caee035834081a49431fb40b104eab91783c10118a3e695919100","places":null,"reason":"VOIDED"},"match":"01a2c984-b450-738c-bf2d-987fcbc937c4","prev":"e21fd30cdf520e5b9241e3d1643a7a2f5cc19852c1a0c859a7b0cdcb6e706dac","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b469-73aa-816d-82f54aa4a82b', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:07.083Z","commitment":"aad6f800eefd86cb363871d2fea9a8ac2e6fb5a5d15fbf541dcb65beb0a5e753","diceSource":"SERVER","game":"greedy","match":"01a2c984-b469-73aa-816d-82f54aa4a82b","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b469-73aa-816d-82f54aa4a82b', 1, '{"at":"2026-12-31T00:34:07.092Z","bot":null,"match":"01a2c984-b469-73aa-816d-82f54aa4a82b","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"a94e85b59046c0c614f0b03f8475b0f831792d42a450e06a38910d0b1c5f67c1","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 8, '{"at":"2026-12-31T00:34:07.426Z","by":"01a2c984-afe8-7342-a65a-f7c2b7adcbe0","dispute":"01a2c984-b5ab-7750-92af-2452b130f6a4","match":"01a2c984-b42a-74a9-ac0f-a867f73eb173","places":[2,1],"prev":"9902dbd2c066047745cd3643c87b4a726624bf30c18df5d7eb7d0a6a4770af6c","remedy":"AMEND","scores":[7,21],"seq":8,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:08.548Z","commitment":"104de487b93a2b1510c64338303e532f32a2d595d21d71b69430738e77575b68","diceSource":"SERVER","game":"greedy","match":"01a2c984-ba20-77f0-9493-3efb6955155a","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2c984-b140-7609-98dc-cade0033e6b2","01a2c984-b9f9-7427-9f79-8aa0d23dad4a"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2c984-ba20-77f0-9493-37fc53709766","tournament":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:08.552Z","commitment":"a683004b53a082676936731e972ae84e220e4275e1ed9306632ae7a9ad47c688","diceSource":"SERVER","game":"greedy","match":"01a2c984-ba20-77f0-9493-40665a49c4b0","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","01a2c984-b9ea-7041-ab8a-437275d88a30"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2c984-ba20-77f0-9493-398d7c3cf32d","tournament":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:08.819Z","commitment":"508b9b189850f6fdb52aeeb5a8e42f882d44c3c0ac7a61048dd9ec3c83b3a965","diceSource":"SERVER","game":"snake-eyes","match":"01a2c984-bb2f-759e-aaae-adaae89e2967","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 1, '{"at":"2026-12-31T00:34:08.819Z","bot":null,"match":"01a2c984-bb2f-759e-aaae-adaae89e2967","player":"01a2c984-bace-71a7-aa8d-dd65595ca590","prev":"b71bf097c17b9055d53c20a7986856e3c83043bf26e6aa33c09668df0218d0a3","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 2, '{"at":"2026-12-31T00:34:08.885Z","bot":null,"match":"01a2c984-bb2f-759e-aaae-adaae89e2967","player":"01a2c984-bae4-75f6-ad6f-938b35dc8d4c","prev":"7d4ac02a756d134f47cbf40d0f84ca80e20995ba1a12a4984d4d81d2cfb4196f","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 3, '{"at":"2026-12-31T00:34:08.885Z","match":"01a2c984-bb2f-759e-aaae-adaae89e2967","prev":"530ce92d4a9b70ec7455913386e6c98f18c466163a6b8e102f6893de3cedf412","seats":[{"bot":null,"player":"01a2c984-bace-71a7-aa8d-dd65595ca590","seedHash":null},{"bot":null,"player":"01a2c984-bae4-75f6-ad6f-938b35dc8d4c","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 1, '{"at":"2026-12-31T00:34:08.577Z","bot":null,"match":"01a2c984-ba20-77f0-9493-3efb6955155a","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"d3c9074672d4fe86cafc348a0b4c6b1be6fb1a1aa4d6199c4c56b2c01e52b127","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 2, '{"at":"2026-12-31T00:34:08.582Z","bot":null,"match":"01a2c984-ba20-77f0-9493-3efb6955155a","player":"01a2c984-b9f9-7427-9f79-8aa0d23dad4a","prev":"75355954e2db5f7fcb08ab9068b56069a9759d729ea269fb10b8fb10cc73eaad","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 3, '{"at":"2026-12-31T00:34:08.582Z","match":"01a2c984-ba20-77f0-9493-3efb6955155a","prev":"7d56322f92e31068d0241974a9385d0469e2faea9504ce047fd53d02c5c2d03f","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b9f9-7427-9f79-8aa0d23dad4a","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 4, '{"at":"2026-12-31T00:34:08.586Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"roll","prev":"dda5960dc238c91dec14042b470e739b2bd40d6e92eba4ec84becb3a5d4b74a3","roll":{"dice":[2,6,6,6,6,2],"link":"7e1f973a980f55322bede4fc8a56e44f6fd842e0f638e157d7c70dc4a3f0d3ff","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 5, '{"at":"2026-12-31T00:34:08.590Z","by":"PLAYER","events":[{"points":1200,"turnPoints":1200,"type":"kept"}],"input":{"dice":[6,6,6,6]},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"keep","prev":"d5f6c10508dc0d480bf6acbf6c80209d2fefc8b6951924d6be60fe5ad7533e55","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 6, '{"at":"2026-12-31T00:34:08.594Z","by":"PLAYER","events":[{"points":1200,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"bank","prev":"1b35af52c4f5d6d5542fd12bf59771d12868d9fe0a52212f4928fc497ce3428d","scores":[1200,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 7, '{"at":"2026-12-31T00:34:08.597Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"roll","prev":"23d8e5e9d2ea83b99e4b77b59782d13f9f63e4d79e961d816aac06d7a8fe3acd","roll":{"dice":[6,5,1,4,5,3],"link":"94cb79207f676f9b5c824e615daa4a8089fd64829a0d7163702303ad556deb49","n":2},"scores":[1200,0],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 8, '{"at":"2026-12-31T00:34:08.601Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"keep","prev":"2a0d963eb0fd7f3b6d991686ed2969df6faabe55047436a06b2865a9d3c9344a","scores":[1200,0],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 10, '{"at":"2026-12-31T00:34:08.612Z","by":"PLAYER","events":[{"points":50,"turnPoints":250,"type":"kept"}],"input":{"dice":[5]},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"keep","prev":"91fa544c75f30f1f19fde53aba88730acb464e20b3b932cd668ca78396b03b55","scores":[1200,0],"seat":1,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 11, '{"at":"2026-12-31T00:34:08.619Z","by":"PLAYER","end":{"nextLink":"748a4ca3cbd0bcde604cf20b64ae6b5bb5bd9b9b1ef262713d52ac4fd1e3997b","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"lost":250,"type":"zilched"}],"input":{},"match":"01a2c984-ba20-77f0-9493-3efb6955155a","move":"roll","prev":"64caa040565ac509005644237e9eacb37451b4c6607071c330d8101bbc2aefbc","roll":{"dice":[6,3],"link":"cb33d202d51e8748c5d85f1aee47f1a053d4ca081c40be80e7afd4336dbe50d1","n":4},"scores":[1200,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 1, '{"at":"2026-12-31T00:34:08.631Z","bot":null,"match":"01a2c984-ba20-77f0-9493-40665a49c4b0","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"f8ce7774237d213a2176a52cc94f3b7b77500af77d5a3793dde79cc781fe3a22","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 2, '{"at":"2026-12-31T00:34:08.638Z","bot":null,"match":"01a2c984-ba20-77f0-9493-40665a49c4b0","player":"01a2c984-b9ea-7041-ab8a-437275d88a30","prev":"5a54956f6efb5478e3a6d251401e068dc8d8f087f967d51feabd4f181f13971b","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 3, '{"at":"2026-12-31T00:34:08.638Z","match":"01a2c984-ba20-77f0-9493-40665a49c4b0","prev":"a3bba50f4c81307e6a1b239c5de37ff27d20c7bb16d180b9277327603c891315","seats":[{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2c984-b9ea-7041-ab8a-437275d88a30","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 4, '{"at":"2026-12-31T00:34:08.657Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-ba20-77f0-9493-40665a49c4b0","move":"roll","prev":"4a09a0894e96e48c79c28aa48888baf5d4dd2bcb059a1904c99a6a7b4405222f","roll":{"dice":[6,3,2,3,5,5],"link":"fbda4cabd6c12f39a009ff7fa9f30ea62a24dc1b32866ee5f22d03bd8103026d","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 4, '{"at":"2026-12-31T00:34:08.925Z","by":"PLAYER","events":[{"inRing":[4,3,6,1,6],"points":20,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-bb2f-759e-aaae-adaae89e2967","move":"roll","prev":"3aa67a361e812d8ab21e966fe051d643876237694adc31f7207711a455f66a2d","roll":{"dice":[4,3,6,6,1,6,3,3,4,3,2,2],"link":"9012effe1a314491eae4315df8565d5c53e57e3c2335a4e17ca5d236be0b04d6","n":1},"scores":[20,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 5, '{"at":"2026-12-31T00:34:08.931Z","by":"PLAYER","events":[{"inRing":[5,3,4,4],"points":16,"team":1,"type":"landed"}],"input":{},"match":"01a2c984-bb2f-759e-aaae-adaae89e2967","move":"roll","prev":"d4a19be0628bb7ee5653aa0778375ad07989ff615d2f18a5f066f14b7de3d7e7","roll":{"dice":[5,3,5,4,4,4,2,2,5,6,3,3],"link":"efd5175a48031169d77412fabf16da128802ee6910454c528bb5a824764b09ff","n":2},"scores":[20,16],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 6, '{"at":"2026-12-31T00:34:08.937Z","by":"PLAYER","end":{"nextLink":"da4043dcfbec31d366be61fc31de045c0a850c204643b1e5275b5c3e35cc658e","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,5,4,3,2],"points":20,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2c984-bb2f-759e-aaae-adaae89e2967","move":"roll","prev":"ef3c210cc78622d85fa28b7c165bd93babb4f1f3b91d2acc50018612eeead2ab","roll":{"dice":[6,5,1,4,3,2,3,2,6,1,2,1],"link":"088dfe1b7f6f4b33d10e054db44efc851ed90509232e97c8fc9e8e7d355cc93a","n":3},"scores":[40,16],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bca8-73a8-acff-5d8d00896ad1', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:09.193Z","commitment":"8304c37a4752a31f798dc230cfb7973de94b8dbaafcb2956b06b7831337af89e","diceSource":"SERVER","game":"snake-eyes","match":"01a2c984-bca8-73a8-acff-5d8d00896ad1","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-bca8-73a8-acff-5d8d00896ad1', 1, '{"at":"2026-12-31T00:34:09.194Z","bot":null,"match":"01a2c984-bca8-73a8-acff-5d8d00896ad1","player":"01a2c984-bace-71a7-aa8d-dd65595ca590","prev":"743bce1b3a3f15b0c1ed0b4fb749a2b5c8706a7b87712e71c4fdae41d87822fc","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 5, '{"at":"2026-12-31T00:34:10.320Z","by":"PLAYER","events":[{"inRing":[2,6,4],"points":12,"team":0,"type":"landed"}],"input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","move":"roll","prev":"30db93378b9287156fbca694b1799665376ab230d3e487f3658df7514648b03e","roll":{"dice":[2,6,2,6,3,4,3,2,6,6,4,1],"link":"35b470be8379a6c87f7f5729092c5e5f6e973f9dd4ac2a2309ce02f04dca7dff","n":1,"witnesses":[{"link":"00b1602d26656d05d37a587a2e170d54901b9be027877ea5e6a629a05c9d23da","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6NCwiaGFzaCI6IjMwZGI5MzM3OGI5Mjg3MTU2ZmJjYTY5NGIxNzk5NjY1Mzc2YWIyMzBkM2U0ODdmMzY1OGRmNzUxNDY0OGIwM2UifQ.9AloWESjohWstZaOlP2xvsgVY_SHxhiM4s-1KioczPhf_UIcJ9Yir-DwsLbark-vB5lKB2_Glo3IF3RHPqSTAA"}]},"scores":[12,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 6, '{"at":"2026-12-31T00:34:10.324Z","by":"PLAYER","input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","n":2,"prev":"3dad9e3b6a5d032121854269c5a43e28215d3e050c25fd19c42a8b16cf2e472b","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 7, '{"at":"2026-12-31T00:34:10.333Z","by":"PLAYER","events":[{"inRing":[6,4,6,3],"points":19,"team":1,"type":"landed"}],"input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","move":"roll","prev":"52c7a3c263f0322c821c24c60a73c3b9fff92703b311695bb98a4135e751516b","roll":{"dice":[3,4,6,4,6,3,5,5,1,1,3,3],"link":"e26ad994422ea68610b0726f760a675a221ad0a1c0655ddf20b74e451dcdbab4","n":2,"witnesses":[{"link":"b24364ac5e0afd4b2878092a2cf04f371c30e07fceae0be75123ddb42d9b5f45","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6NiwiaGFzaCI6IjUyYzdhM2MyNjNmMDMyMmM4MjFjMjRjNjBhNzNjM2I5ZmZmOTI3MDNiMzExNjk1YmI5OGE0MTM1ZTc1MTUxNmIifQ.Awoy1dNmuqnmmT_VcZnt9GLxmB8_iScn9m0rmZySo7tvEKyUCbXkcxhYRIgVZTyUjKg7PlUJGJnyXQMrcyrcDQ"}]},"scores":[12,19],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 8, '{"at":"2026-12-31T00:34:10.341Z","by":"PLAYER","input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","n":3,"prev":"ac3629aa3a898d7f76d7a35276749ac291c3cf2d8db30ce363c055ac75617951","seat":0,"seq":8,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 9, '{"at":"2026-12-31T00:34:10.349Z","by":"PLAYER","end":{"nextLink":"aecd6bd9ac2c1ab6b07a8eb848cbdfd38b9cfec3b8015ea8e3950ab44c8b5789","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[4,6,4],"points":14,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","move":"roll","prev":"19e1d5779026662f15316cf6c8c5415f4498d5e146c6767c559ea3b2856e4584","roll":{"dice":[4,3,5,3,6,4,1,6,5,4,3,3],"link":"8666edf34c0e990e0f8e191d06e5e27ff11e98bd930e86e767c7c2b3dea25d53","n":3,"witnesses":[{"link":"ec9c5c0626fc90ecc72d51766674f28c35e30e3fae7e0dec860f6d7e91e908c5","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6OCwiaGFzaCI6IjE5ZTFkNTc3OTAyNjY2MmYxNTMxNmNmNmM4YzU0MTVmNDQ5OGQ1ZTE0NmM2NzY3YzU1OWVhM2IyODU2ZTQ1ODQifQ.ACv_zz2w8LqZRFtQ094VTD-5Hf8LWwdBdymiG4h_jgb-6Gd8kcvuH1UaLL6NcA1g4Z4mVPH2jJ9yVqw-9eDXCQ"}]},"scores":[26,19],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 2, '{"at":"2026-12-31T00:34:10.442Z","bot":null,"match":"01a2c984-c15d-7129-a95d-31b0cf06287c","player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","prev":"0ed9fcb0c713eca205231ee5af3f01f8cf395c0fa8928c6f32d9e21a7b1f7d65","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 3, '{"at":"2026-12-31T00:34:10.442Z","match":"01a2c984-c15d-7129-a95d-31b0cf06287c","prev":"819e04a2eb58d06706bb3b80e91d173f6263145efa49228bac1ad0d7f0e7f4b5","seats":[{"bot":null,"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 4, '{"at":"2026-12-31T00:34:10.451Z","by":"APP","events":[],"input":{},"match":"01a2c984-c15d-7129-a95d-31b0cf06287c","move":"roll","prev":"015ee597bfa63fb6f104f096022489dbe0fa35249426e2a4c5a2ab069ef14a92","roll":{"dice":[5,2,1,6,3,3],"link":"8a3ff77dfaf1f71941a22a4b0dbb1b8e30fbddb86e8d33cf7508208e7a64e89d","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:10.776Z","commitment":"3e87df99b10e94841e9288912c0b32567c78d61bad83a2bccafc6fec7fb07f00","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 1, '{"at":"2026-12-31T00:34:10.781Z","bot":null,"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","prev":"10387078ce89310de7fdc05bc25c4c5dbbaeb80875c9340e0a31d94c635ecd45","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 2, '{"at":"2026-12-31T00:34:10.788Z","bot":null,"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","prev":"18ec542b5d9642b56e1b031d600602e9f11b5dbd3c1be4f07cbd293353cde431","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 3, '{"at":"2026-12-31T00:34:10.788Z","match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","prev":"41504db4be33eb3af35dfefc5b616f818213923764523c2080e0a8f3d089b9b9","seats":[{"bot":null,"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 4, '{"at":"2026-12-31T00:34:10.793Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"5f57bf0fd739084f2cabaa70f1fd0d3f02d274e342506f896dd87f31096946b4","roll":{"dice":[6,1,2,6,6],"link":"5d326e07f7de790d3137ee31c81c441d5df46b238744950c787007f45a6378ac","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 5, '{"at":"2026-12-31T00:34:10.800Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"64097c9ea9154c4e9f3cc874d7d5bbc49f073ad6340cf8d44d98e89988a1e83f","roll":{"dice":[4,1,3,2],"link":"83ff69c1b039019f523312a41f375d380e77887169b9cb7372b1ffb16c42f079","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 6, '{"at":"2026-12-31T00:34:10.808Z","by":"PLAYER","events":[{"dice":[5],"type":"setAside"},{"type":"missed"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"52a2e3953f0accf6994b08acb671e7e093849d4921d7c38e132b6fc813326c7d","roll":{"dice":[5,2,1,2],"link":"ba2f8657f27ee5c2fafbac4a920c1807c91006e6f7cb720fde6dd5ae7fca56e7","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 1, '{"at":"2026-12-31T00:34:10.423Z","bot":null,"match":"01a2c984-c15d-7129-a95d-31b0cf06287c","player":"01a2c984-b140-7609-98dc-cade0033e6b2","prev":"3460f7adc818d94ae3a98c49bb4e5bdc4e200281fe8da790545a7528d3e8bb3d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 7, '{"at":"2026-12-31T00:34:10.816Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"28cc3009d3bac9bec7f52b812a49cdf519bb0c41bbe4053be156e2e928ff376d","roll":{"dice":[6,4,1,6,2],"link":"af34ba70cba69b9c67e2fdc11bde3eed53be91d2b8ee0dbee59a12227e8b5342","n":4},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 8, '{"at":"2026-12-31T00:34:10.823Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"75ee51bd15f5558e4b369d6cf5464bcfd55c844887288ffa9d8992dcad12c745","roll":{"dice":[3,4,3,6],"link":"129db4af0abba1ffd8fc54cf72f8ff252e36b8a52df3c48ab2850147f4488fc6","n":5},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 9, '{"at":"2026-12-31T00:34:10.829Z","by":"PLAYER","events":[{"type":"missed"},{"tied":[],"type":"potStayed"},{"chips":1,"type":"anted"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"b5b6791fce02fb4f9f7971068f230fb2d7c55629e9b0bdad8a0bf50fd0327b20","roll":{"dice":[6,3,1,3],"link":"943b475919e1b685ea8596bbee72a0a475e76e0de15d86e2d347e898a782eae4","n":6},"scores":[-2,-2],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 10, '{"at":"2026-12-31T00:34:10.836Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"115ac73f33d2c056a2c20cbc08d9cad757a1f44ea4a43f8c1ffeb1bde549c3af","roll":{"dice":[3,4,4,5,3],"link":"06a3029380af64b39a1496a70215506d0ccd8c858df7b6c38159c0dadfe9bd35","n":7},"scores":[-2,-2],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 11, '{"at":"2026-12-31T00:34:10.841Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"3e043468cdc419dadcbb2930644cb2dab2d3d279dc700aee1d007c1b047c8cac","roll":{"dice":[2,3,4,6,4],"link":"39099251a76bcd84825862ee8bb440f76ea7a68d1890725e53c01040bbc3fc74","n":8},"scores":[-2,-2],"seat":0,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 12, '{"at":"2026-12-31T00:34:10.845Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"fa18ba61c788fd2e9ac71ad9964c6d43b0d3ff24346bda1e2ab12f0851395524","roll":{"dice":[4,6,1,4],"link":"4c166372829cd9d9a4b95d0902ab0c144d7cf5622cbaa75ede8ca09fc2a98bcf","n":9},"scores":[-2,-2],"seat":0,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 13, '{"at":"2026-12-31T00:34:10.850Z","by":"PLAYER","events":[{"dice":[6,5,4],"type":"setAside"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"roll","prev":"e8a1cf1fa15b87e7589c2b4fb9fbef7c0a05c76b0b6169d02ad90bd97825f5ac","roll":{"dice":[5,2,6,3,4],"link":"5bab0a64693d35c601c14e64d0df97a23a6b6cead6ec05f4c3f96ac897f50cb4","n":10},"scores":[-2,-2],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', 14, '{"at":"2026-12-31T00:34:10.858Z","by":"PLAYER","end":{"nextLink":"80218737d23fc2b8f017d4d67809ffd181c8327cc3345dab4ad3ff583bb1bd61","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"cargo":5,"type":"banked"},{"chips":4,"seat":1,"type":"potWon"}],"input":{},"match":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","move":"bank","prev":"3ccfe6bc31797b1180ee96edd626921c2d66e8404d139e226f9030e6c1c382e8","scores":[-2,2],"seat":1,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:10.869Z","commitment":"b66ff5fac43dd01f69c5d45f1e70fa5db584b21fc50502673e5b6871b303cbb1","diceSource":"SERVER","game":"whamee","match":"01a2c984-c335-715b-b3f8-d44c42da310a","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', 1, '{"at":"2026-12-31T00:34:10.874Z","bot":null,"match":"01a2c984-c335-715b-b3f8-d44c42da310a","player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","prev":"f6a7df23d26c21593b98ca30719910b27864e37c0403441d82052da4d8ee359f","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', 2, '{"at":"2026-12-31T00:34:10.879Z","bot":null,"match":"01a2c984-c335-715b-b3f8-d44c42da310a","player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","prev":"e5e014434e262300b55051e0d6813922e20e458d0d36145e8ef9aaebe0806d89","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', 3, '{"at":"2026-12-31T00:34:10.879Z","match":"01a2c984-c335-715b-b3f8-d44c42da310a","prev":"897aa319f98c6498a7f765133405c44f95ae119db9a8cd5bbba75bd141a6c415","seats":[{"bot":null,"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', 4, '{"at":"2026-12-31T00:34:10.885Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-c335-715b-b3f8-d44c42da310a","move":"roll","prev":"6b7caf6b04ac2dbabd46da2460d17f2d856562215400606600a3d8cbc71d849b","roll":{"dice":[3,5,2,3,6],"link":"715cd50c75304dde24ef79678e3f7909560f8ff1a0f6e2b3cd2633576f5798c5","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 0, '{"app":"01a2c984-afe2-732c-ad89-01927881464c","at":"2026-12-31T00:34:10.899Z","commitment":"e5b80f90a6d60726c274dfff7466be7c2d607fd61ffd49d6759d08feb04abd71","diceSource":"SERVER","game":"greedy","match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 1, '{"at":"2026-12-31T00:34:10.904Z","bot":null,"match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","prev":"f9b5d693a92d0a08cf8e8981f46b7d74d59cc58c458351b3ae8faec6f9ac652a","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 2, '{"at":"2026-12-31T00:34:10.910Z","bot":"CASUAL","match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","player":"01a2c984-c35e-71a0-88a9-e7136291660a","prev":"81725eabf7dc2441bd61e5dd608570b61fd5746c0982cc6342b75dfb0d869e9b","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 3, '{"at":"2026-12-31T00:34:10.915Z","bot":"EXPERT","match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","player":"01a2c984-c363-706d-b71d-0b5c39d70dd0","prev":"0237441b5a034dea2e083142cd9162d479610da24067b045f88e6df530ae7c8e","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 4, '{"at":"2026-12-31T00:34:10.915Z","match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","prev":"d04d4ed7ce60cd6d6de636d04b0b70bfe0240d72dca482a990edf6c37100bdc8","seats":[{"bot":null,"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2c984-c35e-71a0-88a9-e7136291660a","seedHash":null},{"bot":"EXPERT","player":"01a2c984-c363-706d-b71d-0b5c39d70dd0","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 5, '{"at":"2026-12-31T00:34:10.921Z","by":"PLAYER","events":[],"input":{},"match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","move":"roll","prev":"fa1848387c42bdc38d87b921c60f587627725d1c066cc0253fbb371c36f75952","roll":{"dice":[2,2,5,4,1,4],"link":"bac48f22f166aa1b297b370703f4839e5e42a2f98cde040fbfe29693f3ccd99f","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 6, '{"at":"2026-12-31T00:34:10.925Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","move":"keep","prev":"8767bf480c0e23d75fcb289d48ff0547bea3afc9c5208993049edda66f6b4beb","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', 7, '{"at":"2026-12-31T00:34:10.930Z","by":"PLAYER","events":[{"lost":150,"type":"zilched"}],"input":{},"match":"01a2c984-c34f-7197-95b7-92692a4ed4cc","move":"roll","prev":"f7a6995fc99c380686060bdbaa786a3ea43f14ed00bbcf0ad026d2ffc5e249dd","roll":{"dice":[2,3,6,3],"link":"a4d9856953fce103798ce3d3ba1524c5a1606e9b13e9be597e7b849f3c55db0c","n":2},"scores":[0,0,0],"seat":0,"seq":7,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('febaeda35e2c76e215daf019d740b09792c8cb41420fdddbe5c618bfb4becc3b', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-b4c2-77af-911a-2e4ac187a0c9');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', 6, true, '{4,4,2,0,0,4,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', 6, true, '{0,1,1,3,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 4, true, '{1,1,1,2,0,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', 6, true, '{2,1,2,1,3,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 6, true, '{6,7,9,4,5,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', 6, true, '{3,0,1,1,0,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', 5, false, '{0,0,0,0,1,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', 8, false, '{12,6,11,6,8,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', 4, true, '{0,1,2,0,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', 11, false, '{1,3,3,1,3,6,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', 6, false, '{4,7,9,6,4,6,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 9, false, '{4,3,10,7,4,8,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', 4, true, '{1,1,2,0,1,1,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{38,35,53,31,32,40,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2c984-b97c-75f6-aa0b-9a5bcc018d53', '01a2c984-b772-7667-9807-121a46bfc0dd', '{01a2c984-b7e6-72d1-a415-975d0d7a8082}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'de4cadb8-ce05-49ce-9499-2ce0818c1b12', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2c984-b140-7609-98dc-cade0033e6b2"', '2026-12-31 00:34:06.268+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '056580f6-ebc7-4feb-905e-671cc032eed9', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6"', '2026-12-31 00:34:06.332+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'd1420a3e-e399-4374-a141-d1c3e18b2be7', 'stDY7nXSldzHPaxfir4urBfkxmDV41L63pZZIWTe6Q4', NULL, NULL, NULL, '"01a2c984-b19a-7495-a200-8c07f34c0bcd"', '2026-12-31 00:34:06.356+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '6b39e193-09ed-4eed-8961-0b14e000a13b', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2c984-b20a-7457-a3ae-080927b39365', 0, 0, NULL, '2026-12-31 00:34:06.499+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '2429ede8-f597-4a37-91e1-f57d7123fd6a', 'UWBsXW9eFXb0DOOstxkj7C6_ggOdOvrJeUOi6lOmug8', '01a2c984-b20a-7457-a3ae-080927b39365', 1, 1, NULL, '2026-12-31 00:34:06.531+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'f39a429a-0060-4d14-b074-c13e70fb66ff', '3DcmM1xarBzah5LpXHrsxoPSFBHzXSER5jXqGN_j2FU', '01a2c984-b20a-7457-a3ae-080927b39365', 2, 3, NULL, '2026-12-31 00:34:06.553+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '1255573a-91f4-4645-a933-e9c74f303367', 'vXwmjTVZ-eTz7Dq-lV832cNw1X8bE__HrRE9wwZBMMA', '01a2c984-b20a-7457-a3ae-080927b39365', 4, 4, NULL, '2026-12-31 00:34:06.582+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '244a127a-bd64-4b6c-a75a-c6a47e5bc983', 'KRkasSnX4jMsCe4-6yozZVUpJwcoxUPBaPHd0Pjr54o', '01a2c984-b20a-7457-a3ae-080927b39365', 5, 5, NULL, '2026-12-31 00:34:06.602+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '3c4947cc-3918-4d23-9195-e478a5731123', 'FBmVtshLx9ay_c9clqybAWuVyOkegXn6k5OdD9-PKc0', '01a2c984-b20a-7457-a3ae-080927b39365', 6, 6, NULL, '2026-12-31 00:34:06.621+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '7a6f94d5-c8b7-4de8-8345-41feb358d339', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2c984-b2af-736f-b7aa-481eeae57079', 0, 0, NULL, '2026-12-31 00:34:06.645+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '09a73e69-1c48-4cae-a612-ecb490b2e0d0', '8RCzhlW37you4zW8MlW9piP5X3Ha-Lyl9Rp84cXWtRs', '01a2c984-b2af-736f-b7aa-481eeae57079', 1, 1, NULL, '2026-12-31 00:34:06.654+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'b924464c-4e0e-47cc-9d5e-4731aff72ad7', 'VRb2E86U481IVGiLImqyPYsTiNSTg-Xv1nm1TTfvwcg', '01a2c984-b2af-736f-b7aa-481eeae57079', 2, 3, NULL, '2026-12-31 00:34:06.661+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '82a2150e-ac71-4181-ae61-554e01487ea8', 'rIRn04Y2vZFgxNiVadGk8OZ0CNcaolj182OCb4JYT-0', '01a2c984-b2af-736f-b7aa-481eeae57079', 4, 4, NULL, '2026-12-31 00:34:06.675+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'ff65be3b-0930-4e3c-a454-365be1a0c3f9', 'rIRn04Y2vZFgxNiVadGk8OZ0CNcaolj182OCb4JYT-0', '01a2c984-b2af-736f-b7aa-481eeae57079', 5, 5, NULL, '2026-12-31 00:34:06.681+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '6b0ac05c-ecf7-48e7-9c8a-3f6361f1ba0d', 'rIRn04Y2vZFgxNiVadGk8OZ0CNcaolj182OCb4JYT-0', '01a2c984-b2af-736f-b7aa-481eeae57079', 6, 6, NULL, '2026-12-31 00:34:06.691+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '9706f381-b20a-45e2-8365-ee6d5eef8131', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2c984-b2f1-722a-b7af-6a428410c62f', 0, 0, NULL, '2026-12-31 00:34:06.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '715e7460-7364-46d1-aa87-fa24a70f5135', 'r4sno0F7Yb5R2Qe1AG57nV-q0x79h_Ty2zPigRMiPqg', '01a2c984-b2f1-722a-b7af-6a428410c62f', 1, 1, NULL, '2026-12-31 00:34:06.73+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '1121eb0a-523f-49ef-aa42-f030e739390c', 'OfuNxVwkWZ_uFhoMLQ9239AbRcr4VdE35AsEmJp9KZU', '01a2c984-b2f1-722a-b7af-6a428410c62f', 2, 3, NULL, '2026-12-31 00:34:06.766+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '2cc47520-f8d1-4e51-b816-9f77d4e82f36', '35L7fATtY-ZjBl7em4HEDFpDRKhF5MSd2bHF86L5Ms8', '01a2c984-b2f1-722a-b7af-6a428410c62f', 4, 4, NULL, '2026-12-31 00:34:06.776+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'b65761c0-7c33-4567-bb35-54f6f7bd6105', '35L7fATtY-ZjBl7em4HEDFpDRKhF5MSd2bHF86L5Ms8', '01a2c984-b2f1-722a-b7af-6a428410c62f', 5, 5, NULL, '2026-12-31 00:34:06.783+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '1c3bb306-25d8-4578-8276-5e7ca11490a7', '35L7fATtY-ZjBl7em4HEDFpDRKhF5MSd2bHF86L5Ms8', '01a2c984-b2f1-722a-b7af-6a428410c62f', 6, 6, NULL, '2026-12-31 00:34:06.788+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'b3ebd5ed-4255-4cda-a214-a9c7d4626c6c', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 0, 0, NULL, '2026-12-31 00:34:06.8+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '58a2874a-8829-42d9-b637-e01cc148d108', 'j4XjHPQgVqHYD83IWeyeqTKnFyJ9b0Z_NZQg13CpmhE', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 1, 1, NULL, '2026-12-31 00:34:06.81+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '8070eea5-15df-4783-bc06-51852069cbfe', 'QG3hpWNRxq9RCBnGqwvimuz4hR7Aj1-gaTlocQlI3aE', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 2, 3, NULL, '2026-12-31 00:34:06.815+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '739437bd-34f3-4a49-931c-7033f70f7fea', 'WSQURLX_sGAt4aSPkNhrxLZ7h_kj4WZXWEOAkFEwwd8', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 4, 4, NULL, '2026-12-31 00:34:06.831+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '7218e8a9-eb27-4b1c-8e1e-991639d727d8', 'WSQURLX_sGAt4aSPkNhrxLZ7h_kj4WZXWEOAkFEwwd8', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 5, 5, NULL, '2026-12-31 00:34:06.84+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'ceb6f606-58a5-47b0-83ef-0e17e08eee26', 'WSQURLX_sGAt4aSPkNhrxLZ7h_kj4WZXWEOAkFEwwd8', '01a2c984-b34d-73c6-9fd7-0f5f52055eb0', 6, 6, NULL, '2026-12-31 00:34:06.845+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'ab3ae367-729b-4c38-83fd-53693ea06021', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2c984-b385-718b-8eb4-277ef2894ea0', 0, 0, NULL, '2026-12-31 00:34:06.855+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'd15fb863-4d49-4c26-87d7-55aceb98a252', 'yteI3WaH9oRmSPQ1t7u9Xy-9Bv6yd9CFmC7jcREPRdQ', '01a2c984-b385-718b-8eb4-277ef2894ea0', 1, 1, NULL, '2026-12-31 00:34:06.86+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '1cd9b251-2f07-4d61-8b13-07bf77c45941', 'xA-ONCI1bCZlVxjYJ_flr8fFwhqDWAEDyxrV7nNdwtU', '01a2c984-b385-718b-8eb4-277ef2894ea0', 2, 3, NULL, '2026-12-31 00:34:06.864+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '3aac9ae6-ef3a-430b-9245-d69fb20c4b46', 'VXM41324xXdUXDXZyabStpLjZke1323jLyZdUFjLGWo', '01a2c984-b385-718b-8eb4-277ef2894ea0', 4, 4, NULL, '2026-12-31 00:34:06.871+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '852818ab-cf4a-4a8b-9e85-822d3b5ef5aa', 'Hm7hcKVqyIPxa8bqfsAh9xW6_LYVB7XhrewpM3oB_Co', '01a2c984-b385-718b-8eb4-277ef2894ea0', 5, 5, NULL, '2026-12-31 00:34:06.88+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'e39fd51e-c684-4329-a479-bf102dfe2cde', 'VXM41324xXdUXDXZyabStpLjZke1323jLyZdUFjLGWo', '01a2c984-b385-718b-8eb4-277ef2894ea0', 6, 6, NULL, '2026-12-31 00:34:06.897+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '2e0a2394-6816-496d-a617-830c4d1720cd', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 0, 0, NULL, '2026-12-31 00:34:06.907+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '8fed10f0-399c-4930-9d39-24b82874ac62', 'Rcjaxqwn2HO-P1p8ffXwcL9C3IuObULFiNVJCkXd-vo', '01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 1, 1, NULL, '2026-12-31 00:34:06.915+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '9fdcbd00-670f-4a3f-bc94-dcdd60fe7187', 'Tt-1QOaoeM66nEh0jRPkP5W9yYeygd4y2CqNd-SM_XQ', '01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 2, 3, NULL, '2026-12-31 00:34:06.926+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '8bd0d5cb-fa79-4f8f-909f-8e45578555b9', 'fVT_boxL_MM1l9Fhx8tTH3lOmAEC5-JKHDmEn7o2J-w', '01a2c984-b3b7-7486-8e5e-b6ab56edab3a', 4, 4, NULL, '2026-12-31 00:34:06.941+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '398d452f-d3df-4a8b-88aa-a95fca0d2b45', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 0, 0, NULL, '2026-12-31 00:34:06.955+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '633df475-2343-4668-b087-9f347b36a7c3', 'rytlCcwcTRuzgvpxOonFOWZj33oeEuxsgBZC_x_ah7k', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 1, 1, NULL, '2026-12-31 00:34:06.965+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'fb107540-f5f5-4b31-a2c9-85767cb0566d', 'l5S773QiVYoussuIIyeMcR6eqxJrc2pRQ3QmiYsVVh8', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 2, 3, NULL, '2026-12-31 00:34:06.97+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '6185a9ae-a266-41d5-b56d-0c2714f84359', 'mnrf9UAIexpcUuM4NGXgX0P8QQdm29V5284VOTOJX7k', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 4, 4, NULL, '2026-12-31 00:34:06.98+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'ccb7d14d-253c-4c82-b5d1-488fecfd1f50', 'ykz_Qqk_NRgCf8s1pxN6r_gu9Y3JhtRXL55wVVxY8DI', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 5, 5, NULL, '2026-12-31 00:34:07.006+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '023786e1-ef05-48a5-8131-9aff3a4efb26', '_YsZRX-COd2y8VI0X_yb9wdHnD8dKsn_oECa3tZ5tII', '01a2c984-b3e9-7106-aa0b-1cd01693f9d7', 6, 6, NULL, '2026-12-31 00:34:07.014+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '45ce2195-b0e8-4aa9-974a-b5b217e9ffc7', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 0, 0, NULL, '2026-12-31 00:34:07.021+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '679cdc9d-a35d-419e-9a80-a307ced7548a', 'nXlC9k4LaEwnZyH9iQmUh2ncl7MadPpEs_8jcKWnloo', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 1, 1, NULL, '2026-12-31 00:34:07.025+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '28117000-a504-4306-88e3-47fae4d720db', 'Kgi62G07otfUaJCZvnNsmyCecv2QyKZShMsNYZnwFik', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 2, 3, NULL, '2026-12-31 00:34:07.031+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '51bd939d-cc65-4fa0-993c-2a47fe78c1ea', 'TnvLyMhVFFmK8IHoR0-q2iEd7PO-YWw-Uq2LPUetYk0', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 4, 4, NULL, '2026-12-31 00:34:07.036+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', 'c97dcce1-5820-4d32-88e7-6c5c66c77d2b', '20NnG4Bbsn1a3P6s-k8BYQj7_TOICCTyiTE7ZPav3DI', '01a2c984-ba20-77f0-9493-3efb6955155a', 8, 8, NULL, '2026-12-31 00:34:08.602+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'cbc248fe-85b1-44f6-8c8d-9e3f7eb62eda', 'TnvLyMhVFFmK8IHoR0-q2iEd7PO-YWw-Uq2LPUetYk0', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 5, 5, NULL, '2026-12-31 00:34:07.041+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '966baacb-e829-4942-acae-77cd54246d04', 'TnvLyMhVFFmK8IHoR0-q2iEd7PO-YWw-Uq2LPUetYk0', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 6, 6, NULL, '2026-12-31 00:34:07.046+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '33d0c8d5-46e3-4075-bca3-f126d51fef76', 'TnvLyMhVFFmK8IHoR0-q2iEd7PO-YWw-Uq2LPUetYk0', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 7, 7, NULL, '2026-12-31 00:34:07.051+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '72455e0c-67a0-473e-b662-6920dae54c22', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2c984-b450-738c-bf2d-987fcbc937c4', 0, 0, NULL, '2026-12-31 00:34:07.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '47316de9-523b-4f81-a5a6-2493585fd6a5', 'rUXsyI88IObdD5kcmhIPD6fj7hroqu4zUIP7ne1d6x8', '01a2c984-b450-738c-bf2d-987fcbc937c4', 1, 1, NULL, '2026-12-31 00:34:07.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '2c5d45e1-b5af-4fe4-918e-df2fa0a4a44d', '45LC9d1hda-jxQCupBVjtxFGdeMXMpprj7mp4pqxFHI', '01a2c984-b450-738c-bf2d-987fcbc937c4', 2, 3, NULL, '2026-12-31 00:34:07.068+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'daf7c8d7-5962-4fc2-b5f8-f15fd0d8a21c', '2S8L7aqkjdwFl6fOtehrKz3tcOr7oZGaiyGwTgxutyw', '01a2c984-b450-738c-bf2d-987fcbc937c4', 4, 4, NULL, '2026-12-31 00:34:07.073+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '901b5451-1e8a-46c4-828f-c24e95d21090', 'VVbbcSetJY9XjcfWziqQBzGzGXoWLSRNjp_6Nd__e0M', '01a2c984-b450-738c-bf2d-987fcbc937c4', 5, 5, NULL, '2026-12-31 00:34:07.077+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'f10465d6-060d-4c7a-8535-7bfb56e1c510', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2c984-b469-73aa-816d-82f54aa4a82b', 0, 0, NULL, '2026-12-31 00:34:07.088+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'd8f04072-01f1-4af8-b687-74af08155f6b', 'ocugA24WZ7Mm9U6nsKniPh6Grdhy8jPoYZx6GB8qscY', '01a2c984-b469-73aa-816d-82f54aa4a82b', 1, 1, NULL, '2026-12-31 00:34:07.093+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '844c0815-a48d-4dc5-a86d-7550ec178715', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2c984-b47d-715d-bcea-445a126e9c0e","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T00:34:07.102Z","revokedAt":null}', '2026-12-31 00:34:07.1+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'd4740113-4673-4b04-94fe-61e571020fa0', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2c984-b496-768f-91ad-89d4e122644c","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T00:34:07.127Z","revokedAt":null}', '2026-12-31 00:34:07.125+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '143f1862-41a9-43f2-87df-8c271812548f', '35YAFqDAfa5vYjAKVdNB8MXGcUPPc6AAQoKIvI8YFX0', NULL, NULL, NULL, '{"id":"01a2c984-b496-768f-91ad-89d4e122644c","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T00:34:07.127Z","revokedAt":"2026-12-31T00:34:07.138Z"}', '2026-12-31 00:34:07.136+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '654eb655-9bf6-453c-a63f-5a65b406acff', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2c984-b4c2-77af-911a-2e4ac187a0c9"', '2026-12-31 00:34:07.165+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'd81a519c-572c-4282-ad4f-8d62e863a85c', '7WMkKWoOnSnJyHNJG1fhDbrl2TiT5cu73CjbZ5gzumw', NULL, NULL, NULL, NULL, '2026-12-31 00:34:07.188+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '99c40347-fc50-4f32-ac36-d9c364726613', 'g3-l3btNsSwTKpsb2qslEF1JQMZOZybvJ2pHvXwnxaw', NULL, NULL, NULL, NULL, '2026-12-31 00:34:07.253+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'd4bdeff2-84a3-4bb2-98e1-a8d56ed01b97', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 00:34:07.312+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '6b2ba25e-4908-4c76-9f59-90b409a3c389', 'i3yxsRaZRXIt6F01pm7XlRgUo4kCh3PHKN58Aa8XBMY', NULL, NULL, NULL, '"01a2c984-b5ab-7750-92af-2452b130f6a4"', '2026-12-31 00:34:07.395+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '5b8374b1-2911-4df8-8a0a-9d0086d2f9bf', 'BFW1mwAH1JFirYfxuZR-OeRxz7bGpp1I-3nQqZMMqb0', '01a2c984-b42a-74a9-ac0f-a867f73eb173', 8, 8, NULL, '2026-12-31 00:34:07.431+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'e17b0397-5de9-442b-89d5-724b60186006', 'ws-rEidxtqlbAXOfNUBKIGuh3V7kvnfI4Wf-gNhzf6s', NULL, NULL, NULL, '"01a2c984-b730-7737-881f-042d3ab4fc86"', '2026-12-31 00:34:07.77+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'fcfe6a27-4e2a-4464-b2af-85d273043a09', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2c984-b772-7667-9807-121a46bfc0dd","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T00:34:07.858Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 00:34:07.865+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '8ef8a856-c117-4250-8824-4aa44d832aea', 'A72esj6BiOztdL1oCbwHYm7BySPHtTw1bA-HquQ3Vyk', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2c984-b9c6-703e-8ac0-d2689f7b94dd","round":2,"label":"1","entrantIds":["01a2c984-b7e6-72d1-a415-9cefc361e593","01a2c984-b7e7-7538-b81b-569b6634b32b","01a2c984-b7e6-72d1-a415-975d0d7a8082"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2c984-b9c6-703e-8ac0-d6776e59e9c8","round":2,"label":"2","entrantIds":["01a2c984-b7e7-7538-b81b-4fc9348f523f","01a2c984-b7e7-7538-b81b-53d6586edb82","01a2c984-b7e6-72d1-a415-99411c0a4a09"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 00:34:08.456+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '02cdcc61-5ed5-44e9-b32f-3e818d324441', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T00:34:08.477Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 00:34:08.479+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'a600c4e0-9145-4aed-8bcd-8becc6aeaba0', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2c984-b9ea-7041-ab8a-437275d88a30"', '2026-12-31 00:34:08.488+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '45e22715-911c-4cb4-8369-7b8a64882590', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2c984-b9f9-7427-9f79-8aa0d23dad4a"', '2026-12-31 00:34:08.503+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '3a1c8514-e7ba-4c2f-bbdd-5079ea66057f', 'hT3rKmUn4_jmz-L-XCQWn5s7qZDgKVi9khO_8RcjCDQ', NULL, NULL, NULL, '[{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 00:34:07.982+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'f4d49dcf-55d2-4dfd-9f09-f106cf034853', 'A72esj6BiOztdL1oCbwHYm7BySPHtTw1bA-HquQ3Vyk', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2c984-b8fb-779b-a7fe-8352d6edd52f","round":1,"label":"1","entrantIds":["01a2c984-b7e6-72d1-a415-975d0d7a8082","01a2c984-b7e7-7538-b81b-4fc9348f523f","01a2c984-b7e7-7538-b81b-53d6586edb82"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2c984-b8fc-72d9-b6d7-3451cbce530a","round":1,"label":"2","entrantIds":["01a2c984-b7e6-72d1-a415-99411c0a4a09","01a2c984-b7e6-72d1-a415-9cefc361e593","01a2c984-b7e7-7538-b81b-569b6634b32b"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 00:34:08.256+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '8116fe59-59c5-44bd-ba80-29e37b750c62', 'kVzXsr-_9fxa2UtJ0pCKnPKJqCoXu0Y_GpqhV_jomCM', NULL, NULL, NULL, '{"id":"01a2c984-b8fb-779b-a7fe-8352d6edd52f","round":1,"label":"1","entrantIds":["01a2c984-b7e6-72d1-a415-975d0d7a8082","01a2c984-b7e7-7538-b81b-4fc9348f523f","01a2c984-b7e7-7538-b81b-53d6586edb82"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 00:34:08.288+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '281976f4-ddc8-480f-aacb-5db1a4a79387', 'Dypsv3ItJCpgb3zMU-k8M2eN3E5BUMgBcyOync2pzhk', NULL, NULL, NULL, '{"id":"01a2c984-b8fc-72d9-b6d7-3451cbce530a","round":1,"label":"2","entrantIds":["01a2c984-b7e6-72d1-a415-99411c0a4a09","01a2c984-b7e6-72d1-a415-9cefc361e593","01a2c984-b7e7-7538-b81b-569b6634b32b"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 00:34:08.321+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '4e0487b9-6135-4e90-92c3-4088697d91a3', 'xMFm9TCn4ydRmf6CbH4J2mPv8vBhkqMoq8yEOGn0EWI', '01a2c984-ba20-77f0-9493-3efb6955155a', 1, 1, NULL, '2026-12-31 00:34:08.578+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '03e47d6e-16ff-4854-82a7-fce9c9ef5763', 'CIFWehkY26cV_2VaJ2AUDqfu12kuwoGwrvjvJlhuht8', '01a2c984-ba20-77f0-9493-3efb6955155a', 2, 3, NULL, '2026-12-31 00:34:08.583+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '472171de-6816-4598-b4c0-759883c36614', 'fIa6wMcR0RT2xBIOWBGgRqNtb2NE2WAZjM45A-HK9Fk', '01a2c984-ba20-77f0-9493-3efb6955155a', 4, 4, NULL, '2026-12-31 00:34:08.588+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'ada9ed0d-6b99-4879-b304-c59d748f386a', 'r0NCec6l2PEmb9GG91Sx74Hx_C9q-MnYpfuNicGCfUo', '01a2c984-ba20-77f0-9493-3efb6955155a', 5, 5, NULL, '2026-12-31 00:34:08.592+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '1dc8f322-e96e-4c61-90c7-76b50fa57b5f', '6DrNBwBrnUM22EjhKcsmddJqdxsf1LP6fKZCNrcuSqE', '01a2c984-ba20-77f0-9493-3efb6955155a', 6, 6, NULL, '2026-12-31 00:34:08.595+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '4c006551-2a82-4cf1-ad92-2600a16bebc9', 'fIa6wMcR0RT2xBIOWBGgRqNtb2NE2WAZjM45A-HK9Fk', '01a2c984-ba20-77f0-9493-3efb6955155a', 7, 7, NULL, '2026-12-31 00:34:08.599+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '69b62a51-9328-40b7-a995-1a67eb37e135', 'Qe_-s5SjCq53uGz4O2kVTUJkPu2M4thDU5Wp6JByXyQ', NULL, NULL, NULL, '{"id":"01a2c984-b8fb-779b-a7fe-8352d6edd52f","round":1,"label":"1","entrantIds":["01a2c984-b7e6-72d1-a415-975d0d7a8082","01a2c984-b7e7-7538-b81b-4fc9348f523f","01a2c984-b7e7-7538-b81b-53d6586edb82"],"matchId":null,"seats":[{"entrantId":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2c984-b7e7-7538-b81b-53d6586edb82","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-569b6634b32b","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2c984-b7e7-7538-b81b-4fc9348f523f","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-9cefc361e593","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 00:34:08.349+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '80f06d0c-2078-499b-b955-74b5dda3c490', 'vyxiMhyJs5b23SXNxD_7jHjdUxkZCCDGZINRppYh4Os', NULL, NULL, NULL, '{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2c984-b97b-77ee-adb1-66de62ae34b1","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2c984-b7e6-72d1-a415-975d0d7a8082","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2c984-b7e6-72d1-a415-99411c0a4a09","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 00:34:08.388+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', 'c14c086c-0714-402d-aca0-2354f94e1b45', 'tAFxPLKnXsIjuc0Jkdis5fe32nMKqKN2GkxRrXIzQCQ', '01a2c984-bca8-73a8-acff-5d8d00896ad1', 0, 1, NULL, '2026-12-31 00:34:09.195+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '84ca56d6-d8dd-4276-a38f-9091b6316d8e', 'QXxYZZAe_wG7ycc0z8EaxrXEfRNBwViqup0Gyv5MYx8', NULL, NULL, NULL, '[{"id":"01a2c984-ba0e-7701-8b93-1dbfb74bc304","name":"Zoë","formerNames":[],"playerId":"01a2c984-b140-7609-98dc-cade0033e6b2","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-ba0e-7701-8b93-2133d99d3b86","name":"O’Brien","formerNames":[],"playerId":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-ba0e-7701-8b93-2675905f2c45","name":"Gus","formerNames":[],"playerId":"01a2c984-b9ea-7041-ab8a-437275d88a30","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2c984-ba0e-7701-8b93-292dd6c83c3e","name":"Hal","formerNames":[],"playerId":"01a2c984-b9f9-7427-9f79-8aa0d23dad4a","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 00:34:08.529+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '0d1a1a6a-3935-4d21-b113-8ecaf95a34ac', 'PH0aI2e4savj_m5vaS-7Tvihgc67We2MOQd1azTVCl8', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2c984-ba20-77f0-9493-37fc53709766","round":1,"label":"1","entrantIds":["01a2c984-ba0e-7701-8b93-1dbfb74bc304","01a2c984-ba0e-7701-8b93-292dd6c83c3e"],"matchId":"01a2c984-ba20-77f0-9493-3efb6955155a","seats":[{"entrantId":"01a2c984-ba0e-7701-8b93-1dbfb74bc304","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-ba0e-7701-8b93-292dd6c83c3e","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2c984-ba20-77f0-9493-398d7c3cf32d","round":1,"label":"2","entrantIds":["01a2c984-ba0e-7701-8b93-2133d99d3b86","01a2c984-ba0e-7701-8b93-2675905f2c45"],"matchId":"01a2c984-ba20-77f0-9493-40665a49c4b0","seats":[{"entrantId":"01a2c984-ba0e-7701-8b93-2133d99d3b86","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2c984-ba0e-7701-8b93-2675905f2c45","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 00:34:08.556+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '1231d9aa-5494-409e-ab4e-b21ab3ab8925', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2c984-baa8-7271-b52a-5dd37bbfca62","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T00:34:08.679Z","endedAt":null},"createdAt":"2026-12-31T00:34:08.679Z","closedAt":null}', '2026-12-31 00:34:08.673+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'd0de4d03-49dc-46bf-bf41-c66403f388b1', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2c984-bace-71a7-aa8d-dd65595ca590"', '2026-12-31 00:34:08.711+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '36f9129b-4303-4437-88bf-28c27a92163f', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2c984-bae4-75f6-ad6f-938b35dc8d4c"', '2026-12-31 00:34:08.738+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', '0507b8ac-3dec-4f3c-a52d-f72ee041931e', 'tAFxPLKnXsIjuc0Jkdis5fe32nMKqKN2GkxRrXIzQCQ', '01a2c984-bb2f-759e-aaae-adaae89e2967', 0, 1, NULL, '2026-12-31 00:34:08.824+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '32050cd8-fcc4-4e0a-af7f-dc7bcb0b701c', 'tAFxPLKnXsIjuc0Jkdis5fe32nMKqKN2GkxRrXIzQCQ', '01a2c984-bb2f-759e-aaae-adaae89e2967', 2, 3, NULL, '2026-12-31 00:34:08.887+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '6e5dc0d8-81d8-4752-8aa6-37ec9bb46c6f', 'ENAtMfYrcRER778vC9jyRLxD376Guq1nBZBLDojNpoQ', NULL, NULL, NULL, '{"id":"01a2c984-c0d4-755e-a32e-5ddadb56c628","name":"League","url":"http://127.0.0.1:34999","key":"1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw","thumbprint":"TZLCdCQFMPoAZqQOQyv0y8kuA33_LHXR25bY6Frq1OA","isDefault":false,"createdAt":"2026-12-31T00:34:10.260Z","retiredAt":null}', '2026-12-31 00:34:10.259+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2c984-c197-7742-bda7-b7902ec69aeb","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T00:34:10.455Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 00:34:10.458+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '23538eb8-4e71-4a96-8563-9d4889953e9b', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2c984-c2a7-74bd-b08f-8e07b077ec95"', '2026-12-31 00:34:10.723+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'fd894bab-7aca-4a5f-99bf-e7ea0bf0ddf0', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2c984-c2bc-727a-9b3f-44c919cacb42"', '2026-12-31 00:34:10.746+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '4f8be798-0369-441a-b349-87bebe49a30c', 'fIa6wMcR0RT2xBIOWBGgRqNtb2NE2WAZjM45A-HK9Fk', '01a2c984-ba20-77f0-9493-3efb6955155a', 9, 9, NULL, '2026-12-31 00:34:08.607+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'b8e51fa0-ef21-4a0c-b3ac-2ac289bfa238', 'zk1q7zGABykMENoQWxJ_kpjeQ_5b3FkmEPTJnpFaUoA', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 0, 0, NULL, '2026-12-31 00:34:10.289+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '041a6e2e-57eb-4625-a081-5f23e4e36ebb', 'UU0h20UnZ1sZh2WJXI0JX0UYuMDJdhxCPp0iuSg9zro', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 1, 1, NULL, '2026-12-31 00:34:10.296+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '28c47bd8-82db-49ec-a632-04594b5eb2e2', 'ZXywSi_f0P1JPcaZVTGpg1wPoie1wsfvj94Gv54v2rA', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 2, 3, NULL, '2026-12-31 00:34:10.301+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'bea2c945-0d63-46d7-9e08-2d7348077574', 'ROP4H58pH7hkTpsS8Mc_Tdg5uAzGu1XNI6RYlQ7-URI', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 4, 4, NULL, '2026-12-31 00:34:10.306+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '92467f8a-149b-4cce-b17f-56541f1a8c26', 'ROP4H58pH7hkTpsS8Mc_Tdg5uAzGu1XNI6RYlQ7-URI', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 6, 6, NULL, '2026-12-31 00:34:10.325+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '5ee6c9be-531a-44fc-99a6-5f6994cbee04', 'ROP4H58pH7hkTpsS8Mc_Tdg5uAzGu1XNI6RYlQ7-URI', '01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 8, 8, NULL, '2026-12-31 00:34:10.343+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'e9e2bbdb-1a66-46b1-8358-b22cf4712dce', 'MfoRLjh3m8p4RTm6to6Z537xF4QVgupQpMt94rQZ3Nw', '01a2c984-c15d-7129-a95d-31b0cf06287c', 2, 3, NULL, '2026-12-31 00:34:10.444+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-afe8-7342-a65a-f7c2b7adcbe0', 'retry-0', 'CpYq7J9x6GJsQTAkyVAQ-f7rhsCtB6X-r0GBCbnoUso', '01a2c984-c15d-7129-a95d-31b0cf06287c', 4, 4, NULL, '2026-12-31 00:34:10.453+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '38ce6c27-93c0-4915-a7d6-8d416ee5b04c', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 0, 0, NULL, '2026-12-31 00:34:10.777+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'f621c4e9-8b8f-4e83-9a4b-e520891021de', 'uHAqNuETRfEmHJRlolZwSux_IXFTwe5O1SsktTbNpec', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 1, 1, NULL, '2026-12-31 00:34:10.782+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', 'a7bf1e6b-6ec2-457c-826e-88cf6b1fa79f', 'UW8VlePzsKxryHkS-UDuDISr13UHuCtfXg5hcQbJuyU', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 2, 3, NULL, '2026-12-31 00:34:10.789+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'ae8e9a4b-617b-4400-a479-e9fe4e027f75', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 4, 4, NULL, '2026-12-31 00:34:10.795+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '40534bad-25d9-4ae1-8b44-8d31f897badd', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 5, 5, NULL, '2026-12-31 00:34:10.802+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '014f708a-ae1e-4cc0-aec5-1405058ce830', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 6, 6, NULL, '2026-12-31 00:34:10.81+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '34eec87b-8403-488a-92d1-e40ba3033695', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 7, 7, NULL, '2026-12-31 00:34:10.818+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '429001aa-6a24-46bf-9a7e-7d1924b4b0df', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 8, 8, NULL, '2026-12-31 00:34:10.827+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', 'ae61a131-1f7d-48a8-baf6-ff7d03a061f9', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 9, 9, NULL, '2026-12-31 00:34:10.831+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'cee5fed6-d7cc-4b7b-8a55-86e210ab5ac8', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 10, 10, NULL, '2026-12-31 00:34:10.838+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '2c841999-57ce-424a-8a32-63f77b44860f', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 11, 11, NULL, '2026-12-31 00:34:10.843+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '6265ef0b-10db-450c-b76d-7b9ea8953ba3', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 12, 12, NULL, '2026-12-31 00:34:10.846+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '637f1346-76d1-4837-850a-1672b4601443', 'qJiAe1EOBxYl6DlP6mv_uGaaYBGdP9RucyVmYxgSvxg', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 13, 13, NULL, '2026-12-31 00:34:10.851+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '7302b93a-8f91-408a-a24e-c8ac14a27833', 'GqA9jMoTNo40QEkbmjOZs_Rf_6PQ4rpswqletV5WLMY', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', 14, 14, NULL, '2026-12-31 00:34:10.86+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'dbc8d1d0-fa1a-48df-b1e9-f00d5aa498c4', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2c984-c335-715b-b3f8-d44c42da310a', 0, 0, NULL, '2026-12-31 00:34:10.871+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '0533f034-26c0-40e6-a843-26af75f6ce22', 'PUJoA9uQxrJgCk4DxCBOgJ309WkE09V86iOMPUj5fKY', '01a2c984-c335-715b-b3f8-d44c42da310a', 1, 1, NULL, '2026-12-31 00:34:10.876+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '23036562-fdaf-4722-a8e9-2c53a5ba3c8e', 'F5cgSD97jVERfwpJywgWYTlo3Jhi1oNrzH0puVMDNhI', '01a2c984-c335-715b-b3f8-d44c42da310a', 2, 3, NULL, '2026-12-31 00:34:10.88+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '94658a56-dd15-40ee-8e88-1d53cc1c20b8', 'L5VKWX6HO6EnweAYZ02a2wBcy0vCmbbdb3EHzg1wq4A', '01a2c984-c335-715b-b3f8-d44c42da310a', 4, 4, NULL, '2026-12-31 00:34:10.886+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'b12d6837-c734-4255-9590-5540f3ea2958', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 0, 0, NULL, '2026-12-31 00:34:10.901+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '93a84447-09dc-42c3-a9bb-ee3090639897', 'aurxJM-ql4kXV7GXy-EUA3c-nlDixb9Ezx3waS22d6A', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 1, 1, NULL, '2026-12-31 00:34:10.905+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '35f4bfeb-4ea4-4642-8c70-d6fc46d32025', 'DcCrkymvZmc2pvMV08Bh7UhIDMmtKDoeKoIyW_UljO0', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 2, 2, NULL, '2026-12-31 00:34:10.911+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '6f0cc360-fe40-41d5-9057-03c4708ae527', 'y3jj0wPfcR8kRxzw_az7bASb_ikglE036UOepuG2ctU', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 3, 4, NULL, '2026-12-31 00:34:10.917+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'bb74b048-fe67-421a-b176-ea97e4d020d9', 'Wl1lnmSBl2xtcWsOsWPMwUCt7eX08C3CUP75AqM1IsA', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 5, 5, NULL, '2026-12-31 00:34:10.922+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'a9798fdc-7478-4b0b-8bcc-cb8968a32155', 'TTjkppLooNAtfb7dTRiF9nZXk-ss6ZJQPD5eOnh9T78', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 6, 6, NULL, '2026-12-31 00:34:10.926+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'c1494542-bae5-482d-9f4c-3141b745543a', 'Wl1lnmSBl2xtcWsOsWPMwUCt7eX08C3CUP75AqM1IsA', '01a2c984-c34f-7197-95b7-92692a4ed4cc', 7, 7, NULL, '2026-12-31 00:34:10.931+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '5be10e31-572a-40cc-88e7-35a78cc0a0f4', 'CCIRSqgmAQqELxxpICFK-fRAe9YbV1gjB2YKTIWb_aA', '01a2c984-ba20-77f0-9493-3efb6955155a', 10, 10, NULL, '2026-12-31 00:34:08.614+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '65bfb20c-9662-4679-88ee-3cb5b1ae50c3', 'fIa6wMcR0RT2xBIOWBGgRqNtb2NE2WAZjM45A-HK9Fk', '01a2c984-ba20-77f0-9493-3efb6955155a', 11, 11, NULL, '2026-12-31 00:34:08.625+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '97f010ba-99fe-41f2-a226-03dd4d899057', 'xH2GoxYwyT6JOUJYvvpx8TbW2My2OxipnJO1IXo0xJY', '01a2c984-ba20-77f0-9493-40665a49c4b0', 1, 1, NULL, '2026-12-31 00:34:08.632+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b9ea-7041-ab8a-437275d88a30', '1a538517-fe04-4022-92b1-ff9ee76b7817', 'p2PL_aH7KLGbVxdM8PvTC3syQPDPkGbBF8XpjLg8vp0', '01a2c984-ba20-77f0-9493-40665a49c4b0', 2, 3, NULL, '2026-12-31 00:34:08.641+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '868666c4-b686-407e-8a92-c64d26e27489', 'Rge9KqrIsX8DGdzkZjJWDBVgSsD9ZcgZa9j502HbEPY', '01a2c984-ba20-77f0-9493-40665a49c4b0', 4, 4, NULL, '2026-12-31 00:34:08.659+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', '5c5bba95-0dcc-4551-a45b-65c29bfa9c78', 'mU3X5c_j8WUjGVVzBX-byU_q1kG-O0xefGZtW38Sgr0', '01a2c984-bb2f-759e-aaae-adaae89e2967', 4, 4, NULL, '2026-12-31 00:34:08.928+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '4c595bcc-b813-40c8-bef3-fda7ef6811d5', 'mU3X5c_j8WUjGVVzBX-byU_q1kG-O0xefGZtW38Sgr0', '01a2c984-bb2f-759e-aaae-adaae89e2967', 5, 5, NULL, '2026-12-31 00:34:08.933+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', '03e8816a-33d5-41a5-bf20-95953e4ac9dd', 'mU3X5c_j8WUjGVVzBX-byU_q1kG-O0xefGZtW38Sgr0', '01a2c984-bb2f-759e-aaae-adaae89e2967', 6, 6, NULL, '2026-12-31 00:34:08.939+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '61e088dd-686f-4c88-9048-b1e099442128', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2c984-c15d-7129-a95d-31b0cf06287c', 0, 0, NULL, '2026-12-31 00:34:10.418+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '7e14b633-fc4e-4eff-b1dc-265a7c6a2f8c', 'NIJO9IHnk3GP_kyPQBfty6dS7Eg3b_4h7sxVwZTM79A', '01a2c984-c15d-7129-a95d-31b0cf06287c', 1, 1, NULL, '2026-12-31 00:34:10.425+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'sacACP-4RQ0-wKmU', '66c73d880714e474108ac0ba9440cb9c', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.49+00', 'PLAYING', 6, '2c166012ecdaac4db1affd2c14d3497484eccb07c97f0b20803ab6506cae8c69', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"f29385a81d083cbb5dac3d5ec8fccec97310d00ba00389d75a1545ddef617a0f","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b20a-7457-a3ae-080927b39365","head":{"seq":6,"hash":"2c166012ecdaac4db1affd2c14d3497484eccb07c97f0b20803ab6506cae8c69","at":"2026-12-31T00:34:06.617Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,1,3,1,0]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"d550d92ca5f5431c06b58ac9333417fea99dc64b0b0e85a89555d1b3e47d06eb","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[450,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":450,"diceLeft":2},"zilches":[0,0],"opened":[true,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:06.617Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'mMx_gI5QUupckRVi', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', '01a2c984-afe2-732c-ad89-01927881464c', 'ship-captain-crew', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'FLzi5f5jFach-J0c', 'bedeca0db2e6246d14845fea0c85c5c8', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.64+00', 'PLAYING', 6, 'db6f51a0587cf395c30e5297e7bc07632b061ea3300b41362f598056c4418cd0', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"e308e781e48ad3e9d5c2aafcfbf22357aa31e9415d25c5fd1564b32cdfd7106b","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b2af-736f-b7aa-481eeae57079","head":{"seq":6,"hash":"db6f51a0587cf395c30e5297e7bc07632b061ea3300b41362f598056c4418cd0","at":"2026-12-31T00:34:06.688Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,4,2,0,0,4]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"6dc4e37df8712a41c85bce57184d3c3a899eb3c2bb31cfddf6e1a109c836057c","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6],"dice":[2,1,1,6],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T00:34:06.688Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'UnyhQCckzEXIhadY', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', '01a2c984-afe2-732c-ad89-01927881464c', 'slam', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'VocjhsOxeB40WEHJ', 'e9c4d41221ade5dd01885109a53dc280', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.706+00', 'PLAYING', 6, 'c0520827a96b57975853ecc1e73e4868515994981389582b98270f598f779cbf', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"62ad6e349683544ad59c1f5cf6355c6b36435d8aeff16b2860b8d117ffdc0ebb","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b2f1-722a-b7af-6a428410c62f","head":{"seq":6,"hash":"c0520827a96b57975853ecc1e73e4868515994981389582b98270f598f779cbf","at":"2026-12-31T00:34:06.785Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,0,1,1,0,2]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"e9d2697046c208c19c3bc07a520bbe3f871be32c9abb2be99d348512e150fdfd","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1,0],"places":[null,null],"ending":null,"state":{"slamNumber":6,"dice":[1,1,1],"rolledBy":0,"turnRolls":0,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T00:34:06.785Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'KuLGE0yd4fqMvp-c', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', '01a2c984-afe2-732c-ad89-01927881464c', 'snake-eyes', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, '1Ao8JrLsLHJQ7se-', 'a0af3f4b61dd7a0a78db153e675b9c8a', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.798+00', 'PLAYING', 6, 'b0cbe88900a93a143c7c828692e8cd6c5e7156b6a11541b1d0f7c7d5a8f4a2e0', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"7a1c5e0079d95345396fd336e1640cc9ae339e2ae649a00f866d0217f7275867","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b34d-73c6-9fd7-0f5f52055eb0","head":{"seq":6,"hash":"b0cbe88900a93a143c7c828692e8cd6c5e7156b6a11541b1d0f7c7d5a8f4a2e0","at":"2026-12-31T00:34:06.843Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,4,8,1,5,3]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,3,1,3,0,2]}],"departed":[],"mix":"ad67ee059e471dc3a809f6f101fcd9f0b1fabb5ed5fc1be9cd923f9c272b0ffc","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[19,14],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":19,"place":null},{"seats":[1],"throwers":[1],"score":14,"place":null}],"lastThrow":{"seat":0,"inRing":[5,3,3],"outside":[3,5,5]}}},"waitingSince":"2026-12-31T00:34:06.843Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'AUIux9WLljD36Eh2', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', '01a2c984-afe2-732c-ad89-01927881464c', 'whamee', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'fkRVPuDg938RYU3r', 'f04d1d524a7299bea480de7b60fa271f', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.853+00', 'PLAYING', 6, '4d911470330e97d3fc4e4ac25cbd5b719c10ead875097a4f5314bd459882e19d', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"5d0c001e829ae46d62910fc55a46fcf3f94473d309b2267be2533e030d75af88","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b385-718b-8eb4-277ef2894ea0","head":{"seq":6,"hash":"4d911470330e97d3fc4e4ac25cbd5b719c10ead875097a4f5314bd459882e19d","at":"2026-12-31T00:34:06.892Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,0,1,2,0]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,0,2,0,1,1]}],"departed":[],"mix":"619f57d8100895ea49aa754c11fb7557acadb0cf2a03c74a2e853916720815b2","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[10,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[5,3,3,1,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":10,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T00:34:06.892Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'GnVqSGv-YUFOvqaE', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'vby6cXqT45kxy27E', 'aed7acd6b89df6a4f4eaf5835d96ffd5', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:06.905+00', 'PLAYING', 4, 'fb5c73d5b810ba2749922dbec785bc8f05eea4a7ddb287d5adff16caa6b924b3', '2027-01-30 00:34:06.936+00', '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"76ef67b53786d48da817809feed4ed55f672ef00172746e98a5dc2663fa345c0","moveSeconds":2592000,"missedTurns":2,"players":null},"id":"01a2c984-b3b7-7486-8e5e-b6ab56edab3a","head":{"seq":4,"hash":"fb5c73d5b810ba2749922dbec785bc8f05eea4a7ddb287d5adff16caa6b924b3","at":"2026-12-31T00:34:06.936Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,1,2,0,1]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"503c1a6ee3f47f0b430a3b39c53a3fb624f7de7809396979453dd24dc8dcd262","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,6,1,4,4,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:06.936Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'Nn78zE8mmLt5WWWH', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-afe2-732c-ad89-01927881464c', 'snake-eyes', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'Eeda0-_k0iHxJZPJ', 'fc1365dfc7909e6478074dca248dcfba', 'rollbook/2:rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:10.288+00', 'FINISHED', 9, '9cf85ad51f0ae0d32e5d55bc948ed4faf690897220cd23c4422661821a38a2d0', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"334e3b149be7bcdda3bca4a1d25b684b21dd48a271b5c369812f6a4cfb55c54c","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"Ep0U2_vLLyFFCzBExFKlSPUongSJriYQDgtVeI4InSU","witnesses":[{"key":"1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw","commitment":"33ac626e9b5c7d901836ade86fbf73329bdadf8799701955c8d529e26d0b4b86"}]},"id":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","head":{"seq":9,"hash":"9cf85ad51f0ae0d32e5d55bc948ed4faf690897220cd23c4422661821a38a2d0","at":"2026-12-31T00:34:10.349Z"},"status":"FINISHED","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,3,6,5,2,6]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,0,4,2,2,2]}],"departed":[],"mix":"be34771b8636cfcb010f6f31c6e9b70710dc35a0c528cb291c1ccef86f0fccf8","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[26,19],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":26,"place":1},{"seats":[1],"throwers":[1],"score":19,"place":2}],"lastThrow":{"seat":0,"inRing":[4,6,4],"outside":[3,5,3]}}},"waitingSince":"2026-12-31T00:34:10.349Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, '4AIgz-KSb9CAD_Mp', false, NULL, NULL, '{}', '{01a2c984-c0d4-755e-a32e-5ddadb56c628}');
INSERT INTO public."Match" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'fMlEfyPTaFCg_px3', NULL, NULL, NULL, NULL, NULL, '2026-12-31 00:34:06.953+00', 'PLAYING', 6, '5974ec61a65be1e8c337ef78cc13f9b6c6ad27dd8d9de5acbb5a8f62a2194438', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b3e9-7106-aa0b-1cd01693f9d7","head":{"seq":6,"hash":"5974ec61a65be1e8c337ef78cc13f9b6c6ad27dd8d9de5acbb5a8f62a2194438","at":"2026-12-31T00:34:07.012Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:07.012Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '9lGmGBBqrSej3-gM', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', '01a2c984-afe2-732c-ad89-01927881464c', 'snake-eyes', 'PUBLIC', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, NULL, 'ee84ee2563e5acc60ba1619c0be1794e', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:07.019+00', 'FINISHED', 8, 'e8647b20f71211465a37634911fed5949c82f9f59281703b6fc495ab934b7486', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"02dad09ae0fe773b732d9dfa65e9b62d4d596c4389091bf815cbd52295bc93a5","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b42a-74a9-ac0f-a867f73eb173","head":{"seq":8,"hash":"e8647b20f71211465a37634911fed5949c82f9f59281703b6fc495ab934b7486","at":"2026-12-31T00:34:07.426Z"},"status":"FINISHED","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[7,1,6,4,3,3]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[5,5,5,2,5,2]}],"departed":[],"mix":"2b698b6baa9c6e07a319d47ee36f6d468d70ae7d60fd80cb523bfba27dab41ae","rollsUsed":4,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[19,41],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":19,"place":2},{"seats":[1],"throwers":[1],"score":41,"place":1}],"lastThrow":{"seat":1,"inRing":[6,1,3,5,3,6],"outside":[]}}},"waitingSince":"2026-12-31T00:34:07.049Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', '01a2c984-afe2-732c-ad89-01927881464c', 'slam', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'BKwzYLOR0ciLLoqT', '39c6f3c887f0290c05b7cae831c6d8e7', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:07.057+00', 'VOID', 5, 'b41efc5230be30f1598a71f08a807a6bc36e72828884cae3f5f405f5fcdea260', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"a0ba7950f82d5c65e2603a09432a8695f8bd802854310d77b0e86106a755c24a","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b450-738c-bf2d-987fcbc937c4","head":{"seq":5,"hash":"b41efc5230be30f1598a71f08a807a6bc36e72828884cae3f5f405f5fcdea260","at":"2026-12-31T00:34:07.076Z"},"status":"VOID","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,1,0]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"11a8f11b8850c350c70781239b250e1ab79d34280c8c76143503eaab60acaf7e","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":5,"dice":[5],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T00:34:07.071Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, 'STgWax8p3J05P8Jc', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-b469-73aa-816d-82f54aa4a82b', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, '4uFy1fICEzAZh601', 'a99bb4688b8a55b4d28747ae4e08f87f', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:07.083+00', 'LOBBY', 1, '78ec61c1fbad6fce119c7edefbcc9f59beb6afbfd26b1230ea723b9e11d78eb2', '2027-01-01 00:34:07.092+00', '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"aad6f800eefd86cb363871d2fea9a8ac2e6fb5a5d15fbf541dcb65beb0a5e753","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-b469-73aa-816d-82f54aa4a82b","head":{"seq":1,"hash":"78ec61c1fbad6fce119c7edefbcc9f59beb6afbfd26b1230ea723b9e11d78eb2","at":"2026-12-31T00:34:07.092Z"},"status":"LOBBY","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '7hVOUdrRV9I-0zBt', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '4e4ff346db7f6556fb7a2f5d11f24113', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:08.552+00', 'PLAYING', 4, '4aae458fd3b38181f14945911412478ef0443612b3501ab717ee35328bd01913', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","table":"01a2c984-ba20-77f0-9493-398d7c3cf32d","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"a683004b53a082676936731e972ae84e220e4275e1ed9306632ae7a9ad47c688","moveSeconds":null,"missedTurns":2,"players":["01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","01a2c984-b9ea-7041-ab8a-437275d88a30"]},"id":"01a2c984-ba20-77f0-9493-40665a49c4b0","head":{"seq":4,"hash":"4aae458fd3b38181f14945911412478ef0443612b3501ab717ee35328bd01913","at":"2026-12-31T00:34:08.657Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,1,2,0,2,1]},{"player":"01a2c984-b9ea-7041-ab8a-437275d88a30","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"0f2d267b2787ce1bad36d033b11a890474ca28969054f60302fd5239fa9bd5a5","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[6,3,2,3,5,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:08.657Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'P7BGpzmGdDOsE7al', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '36f0118f2e09ba258085e7532a9e719c', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:08.548+00', 'FINISHED', 11, '31255c6843321679e4a696a311fc0341ffada22cfc2ede18268a5a762f37e661', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","table":"01a2c984-ba20-77f0-9493-37fc53709766","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"104de487b93a2b1510c64338303e532f32a2d595d21d71b69430738e77575b68","moveSeconds":null,"missedTurns":2,"players":["01a2c984-b140-7609-98dc-cade0033e6b2","01a2c984-b9f9-7427-9f79-8aa0d23dad4a"]},"id":"01a2c984-ba20-77f0-9493-3efb6955155a","head":{"seq":11,"hash":"31255c6843321679e4a696a311fc0341ffada22cfc2ede18268a5a762f37e661","at":"2026-12-31T00:34:08.619Z"},"status":"FINISHED","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,2,0,0,0,4]},{"player":"01a2c984-b9f9-7427-9f79-8aa0d23dad4a","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[1,1,3,1,3,2]}],"departed":[],"mix":"a8e5813ded0937b152b8847efb601d572a88a92e8b74b377e497ed51c48c5936","rollsUsed":4,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1200,0],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,1],"opened":[true,false],"lastRoundAfter":0}},"waitingSince":"2026-12-31T00:34:08.619Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, '9_bwAFI_e-5P7RA_', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-b140-7609-98dc-cade0033e6b2', 2, NULL, true, 'LRRVX3VXAqaCANli', '2f8d5717e50151f49fa36eb3194ceb9b', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:10.407+00', 'PLAYING', 4, '26ede1db712e38874128f8f9a0980f8c960950faf508002e20a8df20bc90c33c', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"d4a95f32aa9a82c13912099ecf0b177893e1e650ce338f36ef900174fe939c8c","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-c15d-7129-a95d-31b0cf06287c","head":{"seq":4,"hash":"26ede1db712e38874128f8f9a0980f8c960950faf508002e20a8df20bc90c33c","at":"2026-12-31T00:34:10.451Z"},"status":"PLAYING","seats":[{"player":"01a2c984-b140-7609-98dc-cade0033e6b2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,2,0,1,1]},{"player":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"52f864acb34025c2af4796b5dd716745d29d4936dbbe754f7d0cac42ecb742f5","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,2,1,6,3,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:10.451Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'PBFrBL6MJAkTfYVk', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-afe2-732c-ad89-01927881464c', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'mOTatwsobdO88f5C', 'c6a4e4c409f6fcfe58b78f42658bcc6a', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:08.819+00', 'FINISHED', 6, '500691fe5982d3316e0e3280c23cef1dae95dfbd9ba27aaa4273cfe18a21f96f', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"508b9b189850f6fdb52aeeb5a8e42f882d44c3c0ac7a61048dd9ec3c83b3a965","moveSeconds":86400,"missedTurns":2,"players":null},"id":"01a2c984-bb2f-759e-aaae-adaae89e2967","head":{"seq":6,"hash":"500691fe5982d3316e0e3280c23cef1dae95dfbd9ba27aaa4273cfe18a21f96f","at":"2026-12-31T00:34:08.937Z"},"status":"FINISHED","seats":[{"player":"01a2c984-bace-71a7-aa8d-dd65595ca590","seedHash":null,"bot":null,"missed":0,"faces":[4,5,6,3,1,5]},{"player":"01a2c984-bae4-75f6-ad6f-938b35dc8d4c","seedHash":null,"bot":null,"missed":0,"faces":[0,2,3,3,3,1]}],"departed":[],"mix":"d059868cf97820e7f4c3dc143dd5ec59c5d37db3d673b7fc8642288733cdf9e4","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[40,16],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":40,"place":1},{"seats":[1],"throwers":[1],"score":16,"place":2}],"lastThrow":{"seat":0,"inRing":[6,5,4,3,2],"outside":[1]}}},"waitingSince":"2026-12-31T00:34:08.937Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2c984-baa8-7271-b52a-5dd37bbfca62', 'dZVbuxXyP1oGgP1L', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-bca8-73a8-acff-5d8d00896ad1', '01a2c984-afe2-732c-ad89-01927881464c', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, '9BJGlJzIR-h-j1eA', '988f33f7306c82cc99ba448fd43a271a', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:09.193+00', 'LOBBY', 1, '2df8e6a81f00c0363a9d786a95ba146f7f6451b1a4ffdaf3d99e82ce7350b879', '2027-01-01 00:34:09.194+00', '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"8304c37a4752a31f798dc230cfb7973de94b8dbaafcb2956b06b7831337af89e","moveSeconds":86400,"missedTurns":2,"players":null},"id":"01a2c984-bca8-73a8-acff-5d8d00896ad1","head":{"seq":1,"hash":"2df8e6a81f00c0363a9d786a95ba146f7f6451b1a4ffdaf3d99e82ce7350b879","at":"2026-12-31T00:34:09.194Z"},"status":"LOBBY","seats":[{"player":"01a2c984-bace-71a7-aa8d-dd65595ca590","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2c984-baa8-7271-b52a-5dd37bbfca62', 'cQ_DdJOVEm1R_p16', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', '01a2c984-afe2-732c-ad89-01927881464c', 'ship-captain-crew', 'PRIVATE', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 2, NULL, true, 'nKlT7r0fOwwSV5rh', 'dadb910cf20b2ab21d49938d72463617', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:10.776+00', 'FINISHED', 14, 'd2e4ff1440f76881149b5422548c4373032da1496b280a38bd619210d88fa36e', NULL, '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"3e87df99b10e94841e9288912c0b32567c78d61bad83a2bccafc6fec7fb07f00","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-c2d7-7469-b7f0-5bc3f3715052","head":{"seq":14,"hash":"d2e4ff1440f76881149b5422548c4373032da1496b280a38bd619210d88fa36e","at":"2026-12-31T00:34:10.858Z"},"status":"FINISHED","seats":[{"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[4,5,4,7,2,5]},{"player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[2,2,5,3,1,5]}],"departed":[],"mix":"2219a400c2e6f94fef39320f3ce5921d745b3e4382f031588b016cd73289fea0","rollsUsed":10,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-2,2],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":2,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6],"dice":[4,6,1,4],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[2,3],"cargo":5}],"lastRound":{"turns":[{"seat":0,"setAside":[6],"dice":[4,6,1,4],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[2,3],"cargo":5}],"winner":1},"potsWon":1,"chips":[-2,2],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T00:34:10.858Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'hGPrI1-_Gkqe2mTL', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', '01a2c984-afe2-732c-ad89-01927881464c', 'whamee', 'PRIVATE', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 2, NULL, true, 'h8L4Ojkx_5fgoNWt', '448c70bfe2d52ebdcb570c7dcc76f5f8', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:10.869+00', 'PLAYING', 4, '4caa087348f107f3964061c5100e5ca53e4bb02e7c6b232f5dd648a1d3c16bd9', '2026-12-31 00:34:12.885+00', '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"b66ff5fac43dd01f69c5d45f1e70fa5db584b21fc50502673e5b6871b303cbb1","moveSeconds":2,"missedTurns":2,"players":null},"id":"01a2c984-c335-715b-b3f8-d44c42da310a","head":{"seq":4,"hash":"4caa087348f107f3964061c5100e5ca53e4bb02e7c6b232f5dd648a1d3c16bd9","at":"2026-12-31T00:34:10.885Z"},"status":"PLAYING","seats":[{"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,1,2,0,1,1]},{"player":"01a2c984-c2bc-727a-9b3f-44c919cacb42","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"27b4e1a1244e97baedae7870f746c9779ef4a7ead3f626c1f0e1415cfd74c51a","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[3,5,2,3,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T00:34:10.885Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'iZwbJ-eneUOSESiw', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', '01a2c984-afe2-732c-ad89-01927881464c', 'greedy', 'PRIVATE', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 3, NULL, true, 'fJHSUuqhR0MBGrBk', 'b674e9fad8ee981b2254b8674e49524f', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, NULL, NULL, '2026-12-31 00:34:10.899+00', 'PLAYING', 7, '1e433d0c8f28a5647983cf169c423322bd0e897c3e896f24607416f2aed875cd', '2026-12-31 00:34:10.93+00', '{"setup":{"app":"01a2c984-afe2-732c-ad89-01927881464c","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"e5b80f90a6d60726c274dfff7466be7c2d607fd61ffd49d6759d08feb04abd71","moveSeconds":null,"missedTurns":2,"players":null},"id":"01a2c984-c34f-7197-95b7-92692a4ed4cc","head":{"seq":7,"hash":"1e433d0c8f28a5647983cf169c423322bd0e897c3e896f24607416f2aed875cd","at":"2026-12-31T00:34:10.930Z"},"status":"PLAYING","seats":[{"player":"01a2c984-c2a7-74bd-b08f-8e07b077ec95","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,3,2,2,1,1]},{"player":"01a2c984-c35e-71a0-88a9-e7136291660a","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2c984-c363-706d-b71d-0b5c39d70dd0","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"b0b10d6b44a29101dd57c3306c007bf0cf98b7742070d759633e2c6008f1862a","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[0,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[1,0,0],"opened":[false,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T00:34:10.930Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'UeOHTw4SCpN9_hUh', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b20a-7457-a3ae-080927b39365', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b2af-736f-b7aa-481eeae57079', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b2f1-722a-b7af-6a428410c62f', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b34d-73c6-9fd7-0f5f52055eb0', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b385-718b-8eb4-277ef2894ea0', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b3b7-7486-8e5e-b6ab56edab3a', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b3e9-7106-aa0b-1cd01693f9d7', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', '01a2c984-b140-7609-98dc-cade0033e6b2', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b450-738c-bf2d-987fcbc937c4', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b469-73aa-816d-82f54aa4a82b', '01a2c984-b140-7609-98dc-cade0033e6b2', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', '01a2c984-b140-7609-98dc-cade0033e6b2', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-b42a-74a9-ac0f-a867f73eb173', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', '01a2c984-b140-7609-98dc-cade0033e6b2', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-ba20-77f0-9493-3efb6955155a', '01a2c984-b9f9-7427-9f79-8aa0d23dad4a', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-ba20-77f0-9493-40665a49c4b0', '01a2c984-b9ea-7041-ab8a-437275d88a30', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bace-71a7-aa8d-dd65595ca590', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bae4-75f6-ad6f-938b35dc8d4c', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-bca8-73a8-acff-5d8d00896ad1', '01a2c984-bace-71a7-aa8d-dd65595ca590', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-b140-7609-98dc-cade0033e6b2', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', '01a2c984-b140-7609-98dc-cade0033e6b2', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c15d-7129-a95d-31b0cf06287c', '01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c2d7-7469-b7f0-5bc3f3715052', '01a2c984-c2bc-727a-9b3f-44c919cacb42', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c335-715b-b3f8-d44c42da310a', '01a2c984-c2bc-727a-9b3f-44c919cacb42', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2c984-c34f-7197-95b7-92692a4ed4cc', '01a2c984-c2a7-74bd-b08f-8e07b077ec95', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (62, 'match.started', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{}', 0, '2026-12-31 00:34:10.789+00', '2026-12-31 00:34:10.789+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (63, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2c984-c2a7-74bd-b08f-8e07b077ec95", "tournamentId": null}', 0, '2026-12-31 00:34:10.789+00', '2026-12-31 00:34:10.789+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (64, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2c984-c2bc-727a-9b3f-44c919cacb42", "tournamentId": null}', 0, '2026-12-31 00:34:10.81+00', '2026-12-31 00:34:10.81+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (65, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{"seq": 9, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2c984-c2a7-74bd-b08f-8e07b077ec95", "tournamentId": null}', 0, '2026-12-31 00:34:10.831+00', '2026-12-31 00:34:10.831+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (66, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{"seq": 12, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2c984-c2bc-727a-9b3f-44c919cacb42", "tournamentId": null}', 0, '2026-12-31 00:34:10.846+00', '2026-12-31 00:34:10.846+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (67, 'match.ended', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c2d7-7469-b7f0-5bc3f3715052', '{}', 0, '2026-12-31 00:34:10.86+00', '2026-12-31 00:34:10.86+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (68, 'match.started', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c335-715b-b3f8-d44c42da310a', '{}', 0, '2026-12-31 00:34:10.88+00', '2026-12-31 00:34:10.88+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (69, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c335-715b-b3f8-d44c42da310a', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T00:34:12.879Z", "playerId": "01a2c984-c2a7-74bd-b08f-8e07b077ec95", "tournamentId": null}', 0, '2026-12-31 00:34:10.88+00', '2026-12-31 00:34:10.88+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (70, 'match.started', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c34f-7197-95b7-92692a4ed4cc', '{}', 0, '2026-12-31 00:34:10.917+00', '2026-12-31 00:34:10.917+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (71, 'match.turn', '01a2c984-afe2-732c-ad89-01927881464c', '01a2c984-c34f-7197-95b7-92692a4ed4cc', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2c984-c2a7-74bd-b08f-8e07b077ec95", "tournamentId": null}', 0, '2026-12-31 00:34:10.917+00', '2026-12-31 00:34:10.917+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', '01a2c984-afe2-732c-ad89-01927881464c', 'Zoë', 'Zoë', '2026-12-31 00:34:06.273+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', '01a2c984-afe2-732c-ad89-01927881464c', 'O’Brien', 'O’Brien', '2026-12-31 00:34:06.335+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-b4c2-77af-911a-2e4ac187a0c9', '01a2c984-afe2-732c-ad89-01927881464c', 'Erased player', NULL, '2026-12-31 00:34:07.173+00', '2026-12-31 00:34:07.286+00', '2026-12-31 00:34:07.205+00', false, NULL, '2026-12-31 00:34:12.285+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-b9ea-7041-ab8a-437275d88a30', '01a2c984-afe2-732c-ad89-01927881464c', 'Gus', 'Gus', '2026-12-31 00:34:08.49+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-b9f9-7427-9f79-8aa0d23dad4a', '01a2c984-afe2-732c-ad89-01927881464c', 'Hal', 'Hal', '2026-12-31 00:34:08.506+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', '01a2c984-afe2-732c-ad89-01927881464c', 'Kit', 'Kit', '2026-12-31 00:34:08.719+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '01a2c984-afe2-732c-ad89-01927881464c', 'Lu', 'Lu', '2026-12-31 00:34:08.741+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-c2a7-74bd-b08f-8e07b077ec95', '01a2c984-afe2-732c-ad89-01927881464c', 'Ivy', 'Ivy', '2026-12-31 00:34:10.728+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2c984-c2bc-727a-9b3f-44c919cacb42', '01a2c984-afe2-732c-ad89-01927881464c', 'Jo', 'Jo', '2026-12-31 00:34:10.749+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'slam', '01a2c984-afe2-732c-ad89-01927881464c', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'slam', '01a2c984-afe2-732c-ad89-01927881464c', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', 'snake-eyes', '01a2c984-afe2-732c-ad89-01927881464c', 1, 1, 40, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,5,6,3,1,5}');
INSERT INTO public."PlayerRecord" VALUES ('01a2c984-bae4-75f6-ad6f-938b35dc8d4c', 'snake-eyes', '01a2c984-afe2-732c-ad89-01927881464c', 1, 0, 16, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{0,2,3,3,3,1}');
INSERT INTO public."PlayerRecord" VALUES ('01a2c984-b140-7609-98dc-cade0033e6b2', 'snake-eyes', '01a2c984-afe2-732c-ad89-01927881464c', 2, 1, 26, 25.411309192632373, 7.82288719288111, 1.9426476139890454, '{9,4,12,9,5,9}');
INSERT INTO public."PlayerRecord" VALUES ('01a2c984-b17e-754f-a4ba-df9f1dbfcfb6', 'snake-eyes', '01a2c984-afe2-732c-ad89-01927881464c', 2, 1, 21, 24.588690807367627, 7.82288719288111, 1.1200292287242988, '{7,5,9,4,7,4}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('34218aa0-9faa-404b-b1d6-62cdaa715a01', '2026-12-31 00:34:18.972+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('34218aa0-9faa-404b-b1d6-62cdaa715a01', '90', 1, '{01a2c984-bace-71a7-aa8d-dd65595ca590}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2c984-baa8-7271-b52a-5dd37bbfca62', '01a2c984-afe2-732c-ad89-01927881464c', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 00:34:08.679+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2c984-baa8-7271-b52a-5dd37bbfca62', '01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '01a2c984-bb2f-759e-aaae-adaae89e2967', false, 0, '2026-12-31 00:34:08.878+00', '2026-12-31 00:34:08.878+00');
INSERT INTO public."QueueSeat" VALUES ('01a2c984-baa8-7271-b52a-5dd37bbfca62', '01a2c984-bace-71a7-aa8d-dd65595ca590', '01a2c984-bca8-73a8-acff-5d8d00896ad1', true, 3.437685252509457, '2026-12-31 00:34:09.19+00', '2026-12-31 00:34:09.19+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', '01a2c984-b8fb-779b-a7fe-8352d6edd52f', 3, '[{"place": null, "score": 0, "entrantId": "01a2c984-b7e6-72d1-a415-975d0d7a8082"}, {"place": null, "score": 1000, "entrantId": "01a2c984-b7e7-7538-b81b-4fc9348f523f"}, {"place": null, "score": 2000, "entrantId": "01a2c984-b7e7-7538-b81b-53d6586edb82"}]', 'ORGANISER', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.278+00');
INSERT INTO public."ResultVersion" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', '01a2c984-b8fc-72d9-b6d7-3451cbce530a', 4, '[{"place": null, "score": 50, "entrantId": "01a2c984-b7e6-72d1-a415-99411c0a4a09"}, {"place": null, "score": 1050, "entrantId": "01a2c984-b7e6-72d1-a415-9cefc361e593"}, {"place": null, "score": 2050, "entrantId": "01a2c984-b7e7-7538-b81b-569b6634b32b"}]', 'ORGANISER', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.317+00');
INSERT INTO public."ResultVersion" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', '01a2c984-b8fb-779b-a7fe-8352d6edd52f', 5, '[{"place": null, "score": 100, "entrantId": "01a2c984-b7e6-72d1-a415-975d0d7a8082"}, {"place": null, "score": 1100, "entrantId": "01a2c984-b7e7-7538-b81b-4fc9348f523f"}, {"place": null, "score": 2100, "entrantId": "01a2c984-b7e7-7538-b81b-53d6586edb82"}]', 'ORGANISER', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.346+00');
INSERT INTO public."ResultVersion" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', '01a2c984-ba20-77f0-9493-37fc53709766', 3, '[{"place": 1, "score": 1200, "entrantId": "01a2c984-ba0e-7701-8b93-1dbfb74bc304"}, {"place": 2, "score": 0, "entrantId": "01a2c984-ba0e-7701-8b93-292dd6c83c3e"}]', 'MATCH', NULL, '2026-12-31 00:34:08.883+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2c984-baa8-7271-b52a-611ff2ed9355', '01a2c984-baa8-7271-b52a-5dd37bbfca62', 1, 'Season 1', '2026-12-31 00:34:08.679+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-baa8-7271-b52a-611ff2ed9355');
INSERT INTO public."SeasonMatch" VALUES ('01a2c984-bca8-73a8-acff-5d8d00896ad1', '01a2c984-baa8-7271-b52a-611ff2ed9355');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2c984-bace-71a7-aa8d-dd65595ca590', '01a2c984-baa8-7271-b52a-611ff2ed9355', '01a2c984-afe2-732c-ad89-01927881464c', 1, 1, 40, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,5,6,3,1,5}');
INSERT INTO public."SeasonRecord" VALUES ('01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '01a2c984-baa8-7271-b52a-611ff2ed9355', '01a2c984-afe2-732c-ad89-01927881464c', 1, 0, 16, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{0,2,3,3,3,1}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bace-71a7-aa8d-dd65595ca590', '01a2c984-baa8-7271-b52a-611ff2ed9355', 1, 40, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2c984-bb2f-759e-aaae-adaae89e2967', '01a2c984-bae4-75f6-ad6f-938b35dc8d4c', '01a2c984-baa8-7271-b52a-611ff2ed9355', 2, 16, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', 'Ep0U2_vLLyFFCzBExFKlSPUongSJriYQDgtVeI4InSU', '2026-12-31 00:34:05.599+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('0fe32ee52ef51127f6766e52016816b05e9418bc75b932f89aa5d18996905404', '0727e0376bfcf8a58fce92e3666742bbee38a0faf1ec7a043baaa452893b56c8', '2027-01-01 00:34:07.314+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', '01a2c984-afe2-732c-ad89-01927881464c', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 00:34:07.858+00', '2026-12-31 00:34:08.41+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', '01a2c984-afe2-732c-ad89-01927881464c', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 00:34:08.477+00', '2026-12-31 00:34:08.883+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2c984-c197-7742-bda7-b7902ec69aeb', '01a2c984-afe2-732c-ad89-01927881464c', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 00:34:10.455+00', '2026-12-31 00:34:10.455+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 1, '{"{01a2c984-b7e6-72d1-a415-975d0d7a8082} was entered.","{01a2c984-b7e6-72d1-a415-99411c0a4a09} was entered.","{01a2c984-b7e6-72d1-a415-9cefc361e593} was entered.","{01a2c984-b7e7-7538-b81b-4fc9348f523f} was entered.","{01a2c984-b7e7-7538-b81b-53d6586edb82} was entered.","{01a2c984-b7e7-7538-b81b-569b6634b32b} was entered."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:07.968+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2c984-b7e6-72d1-a415-975d0d7a8082}, {01a2c984-b7e7-7538-b81b-4fc9348f523f}, {01a2c984-b7e7-7538-b81b-53d6586edb82}.","Round 1, table 2 seats {01a2c984-b7e6-72d1-a415-99411c0a4a09}, {01a2c984-b7e6-72d1-a415-9cefc361e593}, {01a2c984-b7e7-7538-b81b-569b6634b32b}."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.02+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 3, '{"Round 1, table 1 has the result {01a2c984-b7e6-72d1-a415-975d0d7a8082} 0, {01a2c984-b7e7-7538-b81b-4fc9348f523f} 1000, {01a2c984-b7e7-7538-b81b-53d6586edb82} 2000."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.278+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 4, '{"Round 1, table 2 has the result {01a2c984-b7e6-72d1-a415-99411c0a4a09} 50, {01a2c984-b7e6-72d1-a415-9cefc361e593} 1050, {01a2c984-b7e7-7538-b81b-569b6634b32b} 2050."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.317+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 5, '{"Round 1, table 1 was corrected: {01a2c984-b7e6-72d1-a415-975d0d7a8082} from 0 to 100, {01a2c984-b7e7-7538-b81b-4fc9348f523f} from 1000 to 1100, {01a2c984-b7e7-7538-b81b-53d6586edb82} from 2000 to 2100."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.346+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 6, '{"{01a2c984-b7e6-72d1-a415-975d0d7a8082} has a penalty of 1{+01a2c984-b97c-75f6-aa0b-9a5bcc018d53}."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.378+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2c984-b7e6-72d1-a415-9cefc361e593}, {01a2c984-b7e7-7538-b81b-569b6634b32b}, {01a2c984-b7e6-72d1-a415-975d0d7a8082}.","Round 2, table 2 seats {01a2c984-b7e7-7538-b81b-4fc9348f523f}, {01a2c984-b7e7-7538-b81b-53d6586edb82}, {01a2c984-b7e6-72d1-a415-99411c0a4a09}."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.41+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', 1, '{"{01a2c984-ba0e-7701-8b93-1dbfb74bc304} was entered.","{01a2c984-ba0e-7701-8b93-2133d99d3b86} was entered.","{01a2c984-ba0e-7701-8b93-2675905f2c45} was entered.","{01a2c984-ba0e-7701-8b93-292dd6c83c3e} was entered."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.522+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2c984-ba0e-7701-8b93-1dbfb74bc304}, {01a2c984-ba0e-7701-8b93-292dd6c83c3e}.","Round 1, table 2 seats {01a2c984-ba0e-7701-8b93-2133d99d3b86}, {01a2c984-ba0e-7701-8b93-2675905f2c45}."}', '01a2c984-afe8-7342-a65a-f7c2b7adcbe0', '2026-12-31 00:34:08.543+00');
INSERT INTO public."TournamentChange" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', 3, '{"Round 1, table 1 has the result {01a2c984-ba0e-7701-8b93-1dbfb74bc304} 1200 (place 1), {01a2c984-ba0e-7701-8b93-292dd6c83c3e} 0 (place 2)."}', NULL, '2026-12-31 00:34:08.883+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2c984-b772-7667-9807-121a46bfc0dd', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2c984-b9dd-7275-8b2b-dd1adbf89480', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2c984-b8fc-72d9-b6d7-3451cbce530a', '01a2c984-b772-7667-9807-121a46bfc0dd', 1, 2, '2', '{01a2c984-b7e6-72d1-a415-99411c0a4a09,01a2c984-b7e6-72d1-a415-9cefc361e593,01a2c984-b7e7-7538-b81b-569b6634b32b}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2c984-b7e6-72d1-a415-99411c0a4a09"}, {"place": null, "score": 1050, "entrantId": "01a2c984-b7e6-72d1-a415-9cefc361e593"}, {"place": null, "score": 2050, "entrantId": "01a2c984-b7e7-7538-b81b-569b6634b32b"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2c984-b8fb-779b-a7fe-8352d6edd52f', '01a2c984-b772-7667-9807-121a46bfc0dd', 1, 1, '1', '{01a2c984-b7e6-72d1-a415-975d0d7a8082,01a2c984-b7e7-7538-b81b-4fc9348f523f,01a2c984-b7e7-7538-b81b-53d6586edb82}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2c984-b7e6-72d1-a415-975d0d7a8082"}, {"place": null, "score": 1100, "entrantId": "01a2c984-b7e7-7538-b81b-4fc9348f523f"}, {"place": null, "score": 2100, "entrantId": "01a2c984-b7e7-7538-b81b-53d6586edb82"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2c984-b9c6-703e-8ac0-d2689f7b94dd', '01a2c984-b772-7667-9807-121a46bfc0dd', 2, 6, '1', '{01a2c984-b7e6-72d1-a415-9cefc361e593,01a2c984-b7e7-7538-b81b-569b6634b32b,01a2c984-b7e6-72d1-a415-975d0d7a8082}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2c984-b9c6-703e-8ac0-d6776e59e9c8', '01a2c984-b772-7667-9807-121a46bfc0dd', 2, 7, '2', '{01a2c984-b7e7-7538-b81b-4fc9348f523f,01a2c984-b7e7-7538-b81b-53d6586edb82,01a2c984-b7e6-72d1-a415-99411c0a4a09}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2c984-ba20-77f0-9493-398d7c3cf32d', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 1, 9, '2', '{01a2c984-ba0e-7701-8b93-2133d99d3b86,01a2c984-ba0e-7701-8b93-2675905f2c45}', '01a2c984-ba20-77f0-9493-40665a49c4b0', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2c984-ba20-77f0-9493-37fc53709766', '01a2c984-b9dd-7275-8b2b-dd1adbf89480', 1, 8, '1', '{01a2c984-ba0e-7701-8b93-1dbfb74bc304,01a2c984-ba0e-7701-8b93-292dd6c83c3e}', '01a2c984-ba20-77f0-9493-3efb6955155a', NULL, '[{"place": 1, "score": 1200, "entrantId": "01a2c984-ba0e-7701-8b93-1dbfb74bc304"}, {"place": 2, "score": 0, "entrantId": "01a2c984-ba0e-7701-8b93-292dd6c83c3e"}]', 'MATCH', '{}', 11, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2c984-b19a-7495-a200-8c07f34c0bcd', '01a2c984-afe2-732c-ad89-01927881464c', 'http://127.0.0.1:39141/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', 'RBAwWEk65ACx5w0becfWseK71JRtuYf8r1oLQjzm2tBXZtzX2rbZo2+Z8eSg95DtJJ1+bYb/JVyQRddu', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', '2026-12-31 00:34:06.364+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-b51a-74e5-845e-51a0b4c25cb1', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T00:34:07.051Z","data":{"matchId":"01a2c984-b42a-74a9-ac0f-a867f73eb173","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2c984-b140-7609-98dc-cade0033e6b2","score":19,"place":2},{"seat":1,"playerId":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","score":41,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:07.494+00', 200, NULL, '2026-12-31 00:34:07.215+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-b51b-7086-a46d-89c4ce3dff90', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T00:34:07.077Z","data":{"matchId":"01a2c984-b450-738c-bf2d-987fcbc937c4","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2c984-b140-7609-98dc-cade0033e6b2","score":0,"place":null},{"seat":1,"playerId":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:07.494+00', 200, NULL, '2026-12-31 00:34:07.215+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-b614-71d5-a773-e9346c2e85f8', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T00:34:07.410Z","data":{"disputeId":"01a2c984-b5ab-7750-92af-2452b130f6a4","seq":4,"roll":1,"matchId":"01a2c984-b42a-74a9-ac0f-a867f73eb173"}}', 'PENDING', 1, 1, '2026-12-31 00:34:12.963+00', '2026-12-31 00:34:07.881+00', 500, 'the receiver answered 500', '2026-12-31 00:34:07.5+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-b614-71d5-a773-eff1e582f28a', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T00:34:07.441Z","data":{"disputeId":"01a2c984-b5ab-7750-92af-2452b130f6a4","remedy":"AMEND","matchId":"01a2c984-b42a-74a9-ac0f-a867f73eb173","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:07.881+00', 200, NULL, '2026-12-31 00:34:07.5+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-b7d4-77b6-971b-f9ca40e2b4de', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T00:34:07.809Z","data":{"disputeId":"01a2c984-b730-7737-881f-042d3ab4fc86","seq":4,"roll":1,"matchId":"01a2c984-b20a-7457-a3ae-080927b39365"}}', 'PENDING', 1, 1, '2026-12-31 00:34:13.169+00', '2026-12-31 00:34:08.141+00', 500, 'the receiver answered 500', '2026-12-31 00:34:07.891+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-bb59-773c-8359-b1d7c326c566', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T00:34:08.625Z","data":{"matchId":"01a2c984-ba20-77f0-9493-3efb6955155a","game":"greedy","tournamentId":"01a2c984-b9dd-7275-8b2b-dd1adbf89480","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2c984-b140-7609-98dc-cade0033e6b2","score":1200,"place":1},{"seat":1,"playerId":"01a2c984-b9f9-7427-9f79-8aa0d23dad4a","score":0,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:08.91+00', 200, NULL, '2026-12-31 00:34:08.832+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-bc65-76a6-b427-81e14d9ffab0', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T00:34:08.939Z","data":{"matchId":"01a2c984-bb2f-759e-aaae-adaae89e2967","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2c984-bace-71a7-aa8d-dd65595ca590","score":40,"place":1},{"seat":1,"playerId":"01a2c984-bae4-75f6-ad6f-938b35dc8d4c","score":16,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:09.167+00', 200, NULL, '2026-12-31 00:34:09.109+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2c984-c165-77bd-954f-33760028408e', '01a2c984-b19a-7495-a200-8c07f34c0bcd', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T00:34:10.350Z","data":{"matchId":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2c984-b140-7609-98dc-cade0033e6b2","score":26,"place":1},{"seat":1,"playerId":"01a2c984-b17e-754f-a4ba-df9f1dbfcfb6","score":19,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 00:34:10.69+00', 200, NULL, '2026-12-31 00:34:10.36+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2c984-c0d4-755e-a32e-5ddadb56c628', '01a2c984-afe2-732c-ad89-01927881464c', 'League', 'http://127.0.0.1:34999', '1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw', 'O+prfSvFqDtXxMSV19y/w6Ft7VzsBh7hSakLgbOIgjo+uSNx17g/V6on49kIM2RTFg7brBQJrEXSZbyhcO9JxZmskNE1mYols5Zi', 'rmhWmyLLBFtUIMlq1soHeH5ZeDLNtjopDVv3S8QEPsk', NULL, '2026-12-31 00:34:10.26+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', '01a2c984-c0d4-755e-a32e-5ddadb56c628', 'eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6OSwiaGFzaCI6IjljZjg1YWQ1MWYwYWUwZDMyZTVkNTViYzk0OGVkNGZhZjY5MDg5NzIyMGNkMjNjNDQyMjY2MTgyMWEzOGEyZDAifQ.wjPBnTN5DT1cvb2RdcF7824hiSwOHZg4pGX_W7zF6C42H-_0Ib2EmFANJZB9ZJzTD6GhSfG8W1Lz_Do1nlN9Dg', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2c984-c0bd-74bf-8af8-434caebf79ac', 1, 'Ep0U2_vLLyFFCzBExFKlSPUongSJriYQDgtVeI4InSU', '1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw', 'c59e76c680cd3d68272b1b47ca4e1d65', 'efedb9cf40c34113ecf2c4e0a4747c5e341ba25368e15d04cde4e2bdaeb0ca81', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2c984-c0e6-70cd-8ed4-e1b71a41411e', 672, 'Ep0U2_vLLyFFCzBExFKlSPUongSJriYQDgtVeI4InSU', '1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw', '0c778d3981fdd136a1c3540cca778441', '33ac626e9b5c7d901836ade86fbf73329bdadf8799701955c8d529e26d0b4b86', 3, true, false, 9, '9cf85ad51f0ae0d32e5d55bc948ed4faf690897220cd23c4422661821a38a2d0', '{"at":"2026-12-31T00:34:10.349Z","by":"PLAYER","end":{"nextLink":"aecd6bd9ac2c1ab6b07a8eb848cbdfd38b9cfec3b8015ea8e3950ab44c8b5789","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[4,6,4],"points":14,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2c984-c0e6-70cd-8ed4-e1b71a41411e","move":"roll","prev":"19e1d5779026662f15316cf6c8c5415f4498d5e146c6767c559ea3b2856e4584","roll":{"dice":[4,3,5,3,6,4,1,6,5,4,3,3],"link":"8666edf34c0e990e0f8e191d06e5e27ff11e98bd930e86e767c7c2b3dea25d53","n":3,"witnesses":[{"link":"ec9c5c0626fc90ecc72d51766674f28c35e30e3fae7e0dec860f6d7e91e908c5","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6OCwiaGFzaCI6IjE5ZTFkNTc3OTAyNjY2MmYxNTMxNmNmNmM4YzU0MTVmNDQ5OGQ1ZTE0NmM2NzY3YzU1OWVhM2IyODU2ZTQ1ODQifQ.ACv_zz2w8LqZRFtQ094VTD-5Hf8LWwdBdymiG4h_jgb-6Gd8kcvuH1UaLL6NcA1g4Z4mVPH2jJ9yVqw-9eDXCQ"}]},"scores":[26,19],"seat":0,"seq":9,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6IlRaTENkQ1FGTVBvQVpxUU9ReXYweThrdUEzM19MSFhSMjViWTZGcnExT0EifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6OSwiaGFzaCI6IjljZjg1YWQ1MWYwYWUwZDMyZTVkNTViYzk0OGVkNGZhZjY5MDg5NzIyMGNkMjNjNDQyMjY2MTgyMWEzOGEyZDAifQ.wjPBnTN5DT1cvb2RdcF7824hiSwOHZg4pGX_W7zF6C42H-_0Ib2EmFANJZB9ZJzTD6GhSfG8W1Lz_Do1nlN9Dg', 'eyJhbGciOiJFZERTQSIsImtpZCI6InJtaFdteUxMQkZ0VUlNbHExc29IZUg1WmVETE50am9wRFZ2M1M4UUVQc2sifQ.eyJtYXRjaCI6IjAxYTJjOTg0LWMwZTYtNzBjZC04ZWQ0LWUxYjcxYTQxNDExZSIsInNlcSI6OSwiaGFzaCI6IjljZjg1YWQ1MWYwYWUwZDMyZTVkNTViYzk0OGVkNGZhZjY5MDg5NzIyMGNkMjNjNDQyMjY2MTgyMWEzOGEyZDAifQ.scF0Pq4mT-pujFGu-QO3fhT-N2li6yFzqKpEbw9Lvr6CYEpmCR7YJk3F0VTn3d3y-4W6zonOSWxlp3EP5Sk9CA');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('1ixSzuGfCOtjxQ-klLHS-jc5AztgPDYmP6sl8eUvjOw', '2026-12-31 00:34:06.215+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, '97dc5e10fedbf9b98f0935705decd1f4216fe687e0c9b692c511fcb973ac1a7c');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('10e8df90-6254-44b1-8c42-d5f3127c4e86', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 00:34:04.894391+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('0818a8c2-f386-455e-a072-39d253a6ec5a', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 00:34:04.894391+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('9a24dca7-d3ac-43d9-bca6-c3162dad876d', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 00:34:04.894391+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('680dec68-27ac-4f6b-ab59-6658f46026fb', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 00:34:04.894391+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('674830bb-6e47-41b8-b30a-07635a030401', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 00:34:04.894391+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c4f8d269-9470-41d1-a960-ac47a2e48959', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 00:34:04.894391+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('0a158aa6-8b64-4ddd-8987-56b06ab6c09b', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 00:34:04.894391+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('5e33c717-d6e4-48b0-874e-991e1bb2acf9', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 00:34:04.894391+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c8bcae0d-52c1-40f5-bb22-e391a7ce2722', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 00:34:04.894391+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('5450397d-6041-4fa4-a6e9-90e2e355b7d6', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 00:34:04.894391+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);
INSERT INTO public._prisma_migrations VALUES ('b1eb5e23-ad15-4963-962a-d0b33d2fbe54', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 00:34:04.894391+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 00:34:04.894391+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 11, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 71, true);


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


