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

INSERT INTO public."ApiKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 06:37:37.054+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cad1-7fae-76c5-9142-462bff4c7d3b', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'PUBLISHABLE', 'Publishable key', 'rb_pk_0588e7bcefff455e101007654ec06f5f0428d96142d237d2', '2026-12-31 06:37:37.072+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cad1-832d-72d9-9a97-e183825895f6', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'REFEREE', 'Unnamed', NULL, '2026-12-31 06:37:37.966+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2cad1-833d-711e-9dff-662e554f3421', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 06:37:37.982+00', '2026-12-31 06:37:37.993+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'First app', '{}', '2026-12-31 06:37:37.049+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Ol8OkdhSElx5CN29WbtM7WWfOzJkRrotdx/ocRhuMZyBp/N/9+UR0W8jQ9Lwd3iQZfgjMP51cIb97Mqw', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'snake-eyes', 1, 25, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'snake-eyes', 2, 4, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'snake-eyes', 2, 7, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'snake-eyes', 1, 21, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8829-7470-a053-53edb0471e28', 'snake-eyes', 1, 36, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8848-740c-b329-063166666894', 'snake-eyes', 2, 2, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'snake-eyes', 1, 25, 24.588690807367627, 7.82288719288111, 27.110072632802574, 7.582139379049059);
INSERT INTO public."CountedSeat" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'snake-eyes', 2, 10, 25.411309192632373, 7.82288719288111, 22.889927367197426, 7.582139379049059);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('c8f74563adcd1bf18af7f9f53a56f163d8d7de0cc389ebdb8e71c46f1751a264', '01a2cad1-7f9b-73c3-a483-4ca02933c969', NULL);
INSERT INTO public."Credential" VALUES ('ea48b750e4044dbac468574159a00804e50b9d2c7dc21fd81c62c5b613c73b8e', '01a2cad1-7fae-76c5-9142-462bff4c7d3b', NULL);
INSERT INTO public."Credential" VALUES ('083db1a7eb4c56def5884d5c453643aa8d90b349acac20bb40b1d96df42c98f7', NULL, '01a2cad1-80a4-721e-82cf-99498a462dfa');
INSERT INTO public."Credential" VALUES ('8a4077a0d8ce6cb7f2b144366aedafdee8f99677bc5f3ccd545a7ecc31763867', NULL, '01a2cad1-80cc-70c7-9435-e10e8b202157');
INSERT INTO public."Credential" VALUES ('db74039fb0d07a03ca25dfa3645cb0d127ff3c8cd5ec0c96e3b1e2ea54773ffe', '01a2cad1-832d-72d9-9a97-e183825895f6', NULL);
INSERT INTO public."Credential" VALUES ('a86497b36ef7164581447a759918ee8ef765ebf4a79d9071154097ab8e71ae5f', '01a2cad1-833d-711e-9dff-662e554f3421', NULL);
INSERT INTO public."Credential" VALUES ('bf70f6d0f543aeae34d4946a8a9e8b221259f09a604a38df51be0d1f96bf47b2', NULL, '01a2cad1-8708-702b-9c5b-3a20138ff36e');
INSERT INTO public."Credential" VALUES ('6c17aafd55cf2df777658ddb69a4262e432aa4e1cb4b851296693caa250b4096', NULL, '01a2cad1-8719-76a4-b820-274614046713');
INSERT INTO public."Credential" VALUES ('c1ed02e9a9b28f1b15cb7e78116084abf451624920e8d0ffc7254ba418a8eb7d', NULL, '01a2cad1-8829-7470-a053-53edb0471e28');
INSERT INTO public."Credential" VALUES ('1f7faff5f6e99b39565774a35a8fd1767de6558442d82b33642bb0714fc657a1', NULL, '01a2cad1-8848-740c-b329-063166666894');
INSERT INTO public."Credential" VALUES ('9e217677b0056247cb1490f531cc9e6c818cc8dcd225d07b59487137559e0cd9', NULL, '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb');
INSERT INTO public."Credential" VALUES ('4e39eadf02d96ec3cdac198c9c9e687efed3e183411869fd6df3269a03fd5378', NULL, '01a2cad1-8f15-75e7-92d6-1e9cab4728ea');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', '2027-01-29 06:37:37.822+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '2026-12-31 06:37:40.709+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', '2026-12-31 06:37:40.945+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2cad1-84a4-7329-8b25-a16c5954f1a1', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-82c9-7799-a32c-550cc5278a12', 'snake-eyes', 4, 1, '01a2cad1-80a4-721e-82cf-99498a462dfa', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (4-6-4-1-5-4-2-3-1-2-4-2) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[4,6,4,1,5,4,2,3,1,2,4,2],"recomputedDice":[4,6,4,1,5,4,2,3,1,2,4,2],"scoresBefore":[0,0],"scoresAfter":[19,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":2},{"key":null,"signed":0,"unsigned":1}],"chance":{"faces":0.0007640635319819135,"outcome":null},"nearby":[{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":0,"prev":null,"at":"2026-12-31T06:37:37.866Z","type":"created","app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"390f2b2fb797194647c85164dad8e572f7c2c57a2563ac43c3926873fa817b81","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":1,"prev":"32ecfc71397dc26ed39797a82afcfb9ae403e141217c065f654ea8b3e7c72a84","at":"2026-12-31T06:37:37.871Z","type":"joined","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":2,"prev":"1e710013f8758284edbf5ac183899ac1baf08dd51b7e4eb6e9eeb03130e7b5d0","at":"2026-12-31T06:37:37.875Z","type":"joined","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":3,"prev":"7e6824852e3526a11e17e6fd62e4fa5296adce35d453c71c1f1f5ad899f0d45c","at":"2026-12-31T06:37:37.875Z","type":"started","seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":4,"prev":"3d964a3edfadcd364749090592fe6ad4ac11fb042e0f97550677b2523a2aa910","at":"2026-12-31T06:37:37.879Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4,6,4,1,4],"points":19,"team":0,"type":"landed"}],"scores":[19,0],"roll":{"n":1,"link":"8f6cfeb3893129ca11217fe89641cdba2b6aa8777fcf8c688b90b5a3e6bf9d89","dice":[4,6,4,1,5,4,2,3,1,2,4,2]}},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":5,"prev":"514723510843c348fcc5dca1a217693b7c7d65affd80909ec7fc8c1d7de4722e","at":"2026-12-31T06:37:37.884Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[2,5,2],"points":9,"team":1,"type":"landed"}],"scores":[19,9],"roll":{"n":2,"link":"b9f0ec19fc1c9d08b94b3e05aa16ce7842b63fe81d49a24f21bd4f254cc76875","dice":[2,4,5,5,2,5,3,4,2,4,3,5]}},{"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","seq":6,"prev":"fac1ffcffef19b7b29cb0bbbb7d591e8778171caa50d5f71fc2532205a058f27","at":"2026-12-31T06:37:37.888Z","end":{"reason":"PLAYED_OUT","places":[1,2],"nextLink":"a00895e1af8e85799d9a8fba90324925316cb6020962689aa7be082acf592e6b"},"type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4,2,2,2],"points":10,"team":0,"type":"landed"},{"type":"targetReached"}],"scores":[29,9],"roll":{"n":3,"link":"b6c66743ccae1f0216cd587ffcd1fc1f8918d5af27b906143b312a3d0d65e62c","dice":[2,4,2,2,2,2,6,3,3,6,1,2]}}],"checkedAt":"2026-12-31T06:37:38.296Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2cad1-7f9b-73c3-a483-4ca02933c969","seq":7,"at":"2026-12-31T06:37:38.370Z"}', '2026-12-31 06:37:38.341+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2cad1-852a-7291-9475-8290aa90be00', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 'greedy', 4, 1, '01a2cad1-80a4-721e-82cf-99498a462dfa', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (2-3-5-5-4-5) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[2,3,5,5,4,5],"recomputedDice":[2,3,5,5,4,5],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.00257201646090535,"outcome":0.9691358024691301},"nearby":[{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":0,"prev":null,"at":"2026-12-31T06:37:37.481Z","type":"created","app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"80fa98962e11919ed650914eee652d38ca60cf879662d056d676b3413ebfdda3","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":1,"prev":"6c46f9a1f140dc95fcfb6f823f98d2e129cace3f217218d9c21ca8072b0d8cdd","at":"2026-12-31T06:37:37.503Z","type":"joined","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":2,"prev":"9bd91f380ac1b6ee4cc97954b1f2ee75b2849afe1db915c2daef0bc641bed23a","at":"2026-12-31T06:37:37.515Z","type":"joined","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":3,"prev":"090f593f9b7bd559741a53ea8cb21ca95b2a196f97d6044b951fb92440221db0","at":"2026-12-31T06:37:37.515Z","type":"started","seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":4,"prev":"c3e4dfbc999af222ea22048571b78eddb67ec46bda41644486a37f8e0eaf89d0","at":"2026-12-31T06:37:37.525Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"3d912a12bd708364592bad2763bafda39596bf8fc9f9aac9dac484b11cfab005","dice":[2,3,5,5,4,5]}},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":5,"prev":"e5627da1d19ca155fdb9ef45abb025642787879912793b319e42122b3f69bdfc","at":"2026-12-31T06:37:37.537Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[5,5,5]},"events":[{"points":500,"turnPoints":500,"type":"kept"}],"scores":[0,0]},{"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","seq":6,"prev":"0cbfe9f4d2f506c775d626b03dab980f0c6494970dfc8d74d9799647f47c1f77","at":"2026-12-31T06:37:37.549Z","type":"move","seat":0,"by":"PLAYER","move":"bank","input":{},"events":[{"points":500,"type":"banked"}],"scores":[500,0]}],"checkedAt":"2026-12-31T06:37:38.425Z"}', 'OPEN', NULL, '2026-12-31 06:37:38.476+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2cad1-857a-7732-aceb-35ad199a0ae1', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-857a-7732-aceb-39b7d11a7f20', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-857a-7732-aceb-3e639a9ab226', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-857a-7732-aceb-402db9fb2fa3', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-857a-7732-aceb-46a6f9a851db', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-8579-7490-bac0-2e30ec45baf2', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2cad1-86b0-74e2-8595-3c2cec90d6b4", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-872b-764f-942c-ae31254ec8e2', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 8, 'Zoë', '{}', '{}', '01a2cad1-80a4-721e-82cf-99498a462dfa', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-872b-764f-942c-b1330b5dfece', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 9, 'O’Brien', '{}', '{}', '01a2cad1-80cc-70c7-9435-e10e8b202157', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-872b-764f-942c-b68eab3fcf62', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 10, 'Gus', '{}', '{}', '01a2cad1-8708-702b-9c5b-3a20138ff36e', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2cad1-872b-764f-942c-bb122e4f6f94', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 11, 'Hal', '{}', '{}', '01a2cad1-8719-76a4-b820-274614046713', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.481Z","commitment":"80fa98962e11919ed650914eee652d38ca60cf879662d056d676b3413ebfdda3","diceSource":"SERVER","game":"greedy","match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 1, '{"at":"2026-12-31T06:37:37.503Z","bot":null,"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"6c46f9a1f140dc95fcfb6f823f98d2e129cace3f217218d9c21ca8072b0d8cdd","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 2, '{"at":"2026-12-31T06:37:37.515Z","bot":null,"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"9bd91f380ac1b6ee4cc97954b1f2ee75b2849afe1db915c2daef0bc641bed23a","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 3, '{"at":"2026-12-31T06:37:37.515Z","match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","prev":"090f593f9b7bd559741a53ea8cb21ca95b2a196f97d6044b951fb92440221db0","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 4, '{"at":"2026-12-31T06:37:37.525Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","move":"roll","prev":"c3e4dfbc999af222ea22048571b78eddb67ec46bda41644486a37f8e0eaf89d0","roll":{"dice":[2,3,5,5,4,5],"link":"3d912a12bd708364592bad2763bafda39596bf8fc9f9aac9dac484b11cfab005","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 5, '{"at":"2026-12-31T06:37:37.537Z","by":"PLAYER","events":[{"points":500,"turnPoints":500,"type":"kept"}],"input":{"dice":[5,5,5]},"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","move":"keep","prev":"e5627da1d19ca155fdb9ef45abb025642787879912793b319e42122b3f69bdfc","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 6, '{"at":"2026-12-31T06:37:37.549Z","by":"PLAYER","events":[{"points":500,"type":"banked"}],"input":{},"match":"01a2cad1-813b-73ab-b00e-b4fd01634e18","move":"bank","prev":"0cbfe9f4d2f506c775d626b03dab980f0c6494970dfc8d74d9799647f47c1f77","scores":[500,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.563Z","commitment":"07fef12e3e22d24ea786451261aae512db2973f1d44ee41bed007f7d615f6e63","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 1, '{"at":"2026-12-31T06:37:37.573Z","bot":null,"match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"107eb4262dbea2b2f03afdc2eae36e2a340a2603b6c7ed90f762d66cfb2fb845","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 2, '{"at":"2026-12-31T06:37:37.581Z","bot":null,"match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"ac56f0a1a3405559c1bf3c3a5f58489687545fffe4a3b6ca65bf92718bb311d2","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 3, '{"at":"2026-12-31T06:37:37.581Z","match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","prev":"e63b90484f36555ae59806788468f9d998bdddca5571f35fa884276eecf74baa","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 4, '{"at":"2026-12-31T06:37:37.590Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","move":"roll","prev":"ec453621618cee83fbe19cd94bc20a361e5ec146787f9fb278ba4a609c49491e","roll":{"dice":[2,3,4,1,5],"link":"7efb27a6c05420bf539a40ab33dc12787a82b68f87f8d74ebc0867fd0daae35b","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 5, '{"at":"2026-12-31T06:37:37.597Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","move":"roll","prev":"ec97501c2321ef621af4fd380aedea17a7d9c6a93027014dd96f2d3d8b569038","roll":{"dice":[2,2,4,6,6],"link":"e12e1f5a69e9c84121211311caa8737f341df8c4982bd833819c6e2d371527bd","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 6, '{"at":"2026-12-31T06:37:37.603Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","move":"roll","prev":"a9a6799e38d623a43b67f839f38716994356e72a006e2ecd9cd1e0cf8cfe5c7a","roll":{"dice":[1,6,2,2],"link":"d8d459defb4dc140d17836476482d113148a2f6aea1fca4ec01e12100aa7ede1","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.622Z","commitment":"1b41ac379be7a68175e6eefffcc0c12fbd4be502b204f8324de20ab8e36d4692","diceSource":"SERVER","game":"slam","match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 1, '{"at":"2026-12-31T06:37:37.629Z","bot":null,"match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"33c665bf5c1465aa289fbbaaec2de72784cf0b7c839487ca9194b77e7f2513ad","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 2, '{"at":"2026-12-31T06:37:37.635Z","bot":null,"match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"7af5bbfcdbb9c012c29c1548cef7770c97973e44237087b19a0a61b9e99e1adb","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 3, '{"at":"2026-12-31T06:37:37.635Z","match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","prev":"4d0779e0687236231c38456927ac345cea8ef776c2ce9a1efc5ca6c7889a1ffc","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 4, '{"at":"2026-12-31T06:37:37.644Z","by":"PLAYER","events":[{"slamNumber":2,"type":"numberSet"}],"input":{},"match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","move":"roll","prev":"ef96bd47d881cd1e869a8748b54fca04d292c7c48095bf523057deca6a6b02ed","roll":{"dice":[2],"link":"f43a917f8c90908fd9b12e6c4edb487f8246b2cb3624ec06db13834e2cd37305","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 5, '{"at":"2026-12-31T06:37:37.649Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","move":"roll","prev":"a101541b118be759fa3fee26b04b1d5f9bdd006814ed3490f33cebc18fad2b59","roll":{"dice":[2,3,4],"link":"24a326e9cacc177a57c4dec509b7a207412bf03ac877eed9a8506085e996cbf2","n":2},"scores":[1,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 6, '{"at":"2026-12-31T06:37:37.654Z","by":"PLAYER","events":[{"hit":"SMALL_SLAM","points":5,"type":"scored"}],"input":{},"match":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","move":"roll","prev":"e371e16ca4977461ea43ff9680db07edcfa5fe70b8bc4317a593710fa0aa3d21","roll":{"dice":[2,2,6],"link":"1441dc8767f66e1869cbddf84b0acf91b028828800a32d3cf8920870f935407b","n":3},"scores":[6,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.671Z","commitment":"4c1c27dc5862c84483c70b2dc41fb1f0e046f6e9c885be40bafa50ba5bfb0a84","diceSource":"SERVER","game":"snake-eyes","match":"01a2cad1-8205-76a6-ad17-437a2ea46781","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 1, '{"at":"2026-12-31T06:37:37.690Z","bot":null,"match":"01a2cad1-8205-76a6-ad17-437a2ea46781","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"e5d40a3cef361f78e977418f8a7e4c55456c4f8d1b299f48e1abbf5d36864201","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 2, '{"at":"2026-12-31T06:37:37.703Z","bot":null,"match":"01a2cad1-8205-76a6-ad17-437a2ea46781","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"b8616fbdd18063395321227828f4ed4977f91eeda24f75f14e3ec07ca38e8d60","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 3, '{"at":"2026-12-31T06:37:37.703Z","match":"01a2cad1-8205-76a6-ad17-437a2ea46781","prev":"c1fad8edf89099fe550d89e1c60e77efe162ae763b820e3cb2f3f7481d5c7df8","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 4, '{"at":"2026-12-31T06:37:37.711Z","by":"PLAYER","events":[{"inRing":[3,6,1],"points":10,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-8205-76a6-ad17-437a2ea46781","move":"roll","prev":"e58b85aec28e0eb59e2c2da403a622812585ba59df3d9b2e1b6ccecc6ca237c3","roll":{"dice":[3,3,2,2,6,1,4,1,6,5,2,3],"link":"45896af2981e1f639d7acfeb6510d4a40fcaab4da88bb9c09fa097aceeae0e21","n":1},"scores":[10,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 5, '{"at":"2026-12-31T06:37:37.718Z","by":"PLAYER","events":[{"inRing":[2,2],"points":4,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-8205-76a6-ad17-437a2ea46781","move":"roll","prev":"c44c3d7f23b5885a5c8480633fa9d2d78993609618b08aba4bf3804f22f85eef","roll":{"dice":[2,2,1,2,3,2,1,5,6,4,6,3],"link":"b26be3d0e50ddbb2d46a812ce3814478c086793f235ef6f5ee1feda2d78564ea","n":2},"scores":[10,4],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 6, '{"at":"2026-12-31T06:37:37.724Z","by":"PLAYER","end":{"nextLink":"de14c147597c3aab3be0f417a1d62037b8eb6f254dce01f2b14b1c8f6822329d","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,5,4],"points":15,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cad1-8205-76a6-ad17-437a2ea46781","move":"roll","prev":"5629330102f5eccde8628413d93c7363a6fb181e2b0075832e7a4a59bc3fd6cb","roll":{"dice":[6,5,2,1,6,4,3,1,6,5,4,1],"link":"258ae436130b00915a6a917a18262e1e770482339c03b30268853be56e6e9fec","n":3},"scores":[25,4],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.733Z","commitment":"64ef238f3f1e08b7ef6bcb246dcd1de730743920244365162bd6418ebc787e1f","diceSource":"SERVER","game":"snake-eyes","match":"01a2cad1-8243-7279-ad38-070435ad77c6","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 1, '{"at":"2026-12-31T06:37:37.738Z","bot":null,"match":"01a2cad1-8243-7279-ad38-070435ad77c6","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"498018b661eb81f450ab38a77fa0e7a5a21bee23b59c9f165a2cf85e8fcd9f9f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 2, '{"at":"2026-12-31T06:37:37.742Z","bot":null,"match":"01a2cad1-8243-7279-ad38-070435ad77c6","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"1c68c8ec2450885a64cd9d6c3e89fcc91632b7ed54e6dda12d0c4db9e0de4382","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 3, '{"at":"2026-12-31T06:37:37.742Z","match":"01a2cad1-8243-7279-ad38-070435ad77c6","prev":"9fb161d2f652c9f742ecbe4a3b728ae2071d0ea43685301e8888eb582acb287b","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 4, '{"at":"2026-12-31T06:37:37.746Z","by":"PLAYER","events":[{"inRing":[1,3,1,3],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-8243-7279-ad38-070435ad77c6","move":"roll","prev":"66b1d5c09564b57fc98aaff585f3fc1321ccaadb30a4a6046189eb9eabdbbaaf","roll":{"dice":[1,3,5,4,1,3,2,2,6,6,1,1],"link":"f08aa97728fe74690c7079b5d5ca30b0db8bba121659eaf01fddf94fbf37890d","n":1},"scores":[8,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 5, '{"at":"2026-12-31T06:37:37.751Z","by":"PLAYER","events":[{"inRing":[1,4,5,4],"points":14,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-8243-7279-ad38-070435ad77c6","move":"roll","prev":"65b5ec70c564833e4fa11e127c430de66a64a56b7de206bdd8ce032fb1902cd6","roll":{"dice":[1,1,4,5,4,1,6,1,1,2,2,4],"link":"2e36c16c17e888bdd184b288f91aaeca48f24183ae6e76c11cda0474fb02d076","n":2},"scores":[8,14],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.761Z","commitment":"d854954e46158f0b38e27dc274445f0bd29c7b377d95969d93a08c642f42625e","diceSource":"SERVER","game":"whamee","match":"01a2cad1-8260-754e-9541-8dc561216701","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 1, '{"at":"2026-12-31T06:37:37.769Z","bot":null,"match":"01a2cad1-8260-754e-9541-8dc561216701","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"ca3f6a032cfca758af625057a1ed947915eb5e76791ea9e0d17bff34edaa5b49","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 2, '{"at":"2026-12-31T06:37:37.774Z","bot":null,"match":"01a2cad1-8260-754e-9541-8dc561216701","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"78310c7a4ad34657043e5913cbf7a1dff7d0c2203bf9bf96bb3bd6de81d26d68","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 3, '{"at":"2026-12-31T06:37:37.774Z","match":"01a2cad1-8260-754e-9541-8dc561216701","prev":"e011a7c423dfe7faac2b8674d164ea7a957dac85a816ffa2ee4fd8bf0f08bb01","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 4, '{"at":"2026-12-31T06:37:37.779Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8260-754e-9541-8dc561216701","move":"roll","prev":"2eec5387c731faa6ab7ec0c2a3bb6f5b580f82e135e71962aaa14087580ea5b4","roll":{"dice":[3,3,5,3,2],"link":"121d6c264ae9d7c65df470b9faa630109154328c2bb7b357c69f31aa9c2e1cd0","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 5, '{"at":"2026-12-31T06:37:37.788Z","by":"PLAYER","events":[{"bonus":0,"category":"THREES","points":9,"type":"banked"}],"input":{"category":"THREES"},"match":"01a2cad1-8260-754e-9541-8dc561216701","move":"bank","prev":"ded4e05434f0ac6be1e5aafec7ef3fd50c5bdf262a614490f034d27d2e27df2f","scores":[9,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 6, '{"at":"2026-12-31T06:37:37.793Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8260-754e-9541-8dc561216701","move":"roll","prev":"f5a2947303a9d15f8b2432774d075b88e682b25f3ed4853777590fd9bd68301d","roll":{"dice":[1,4,6,4,3],"link":"f605336151350e1baff5192ba3feec61d7bf86bf8f800901e0865a7692392c0f","n":2},"scores":[9,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.807Z","commitment":"e0fe7864c699fc657e0ebb2cb13b022da0faf2cebd05ba40bc63655cec03bf96","diceSource":"SERVER","game":"greedy","match":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 1, '{"at":"2026-12-31T06:37:37.812Z","bot":null,"match":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"a82e118691f1d68dd66cebfd53eafad3e8f7f1ae2655f3bf6eeeef8bbc62c4ce","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 2, '{"at":"2026-12-31T06:37:37.817Z","bot":null,"match":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"13a388425b8ad0ee2a372e3c904e0f386ea230916a7e772533e0ef0de6589347","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 3, '{"at":"2026-12-31T06:37:37.817Z","match":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","prev":"68f2dcef4b8dea46852f4949404ac98d077a450f7944849c54208d2145c9533b","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 4, '{"at":"2026-12-31T06:37:37.822Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","move":"roll","prev":"82a59652cc556ecfb663350a9f035f99235e5745c77627a73873923decf7c6e3","roll":{"dice":[1,5,4,5,4,6],"link":"bdef6716339c3e5f5ae366bc5dfbeb34da490802e74184795f340146d5455761","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.828Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 1, '{"at":"2026-12-31T06:37:37.833Z","bot":null,"match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"b32e0c9a99b1bc6c3cc46d734ac913d0309a602abaa2bc87b06b8ec6a23a0ba2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 2, '{"at":"2026-12-31T06:37:37.838Z","bot":null,"match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"80712a38285039823c65df067cfeb9dcc3b59510d3a7aa49f18e334a5c43f9d8","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 3, '{"at":"2026-12-31T06:37:37.838Z","match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","prev":"bf80f3b678527111e1adfbd5b97bc2b7d4906586085cdb43159893855350838c","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 4, '{"at":"2026-12-31T06:37:37.842Z","by":"APP","events":[],"input":{},"match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","move":"roll","prev":"ea25aee7a05f699dc0cd1f037e5ba4786f54101c577ef0c7b52f0050dbf4050a","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 5, '{"at":"2026-12-31T06:37:37.848Z","by":"HOST","match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","prev":"35fc552918a6c29376e74ab41d12dc459669b00e6b969c62affc167075960cdd","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 6, '{"at":"2026-12-31T06:37:37.859Z","by":"APP","events":[],"input":{},"match":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","move":"roll","prev":"4adebb2d8443bfbfd2bc463fb93aa24f637985299bd24f02ae91a586f99ee2c4","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 1, '{"at":"2026-12-31T06:37:39.043Z","bot":null,"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"d641c88f092fcb127c09e52e96eff0dde6b34688b3bd58718c7d50cca9cee5b8","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.866Z","commitment":"390f2b2fb797194647c85164dad8e572f7c2c57a2563ac43c3926873fa817b81","diceSource":"SERVER","game":"snake-eyes","match":"01a2cad1-82c9-7799-a32c-550cc5278a12","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 1, '{"at":"2026-12-31T06:37:37.871Z","bot":null,"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"32ecfc71397dc26ed39797a82afcfb9ae403e141217c065f654ea8b3e7c72a84","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 2, '{"at":"2026-12-31T06:37:37.875Z","bot":null,"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"1e710013f8758284edbf5ac183899ac1baf08dd51b7e4eb6e9eeb03130e7b5d0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 3, '{"at":"2026-12-31T06:37:37.875Z","match":"01a2cad1-82c9-7799-a32c-550cc5278a12","prev":"7e6824852e3526a11e17e6fd62e4fa5296adce35d453c71c1f1f5ad899f0d45c","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 4, '{"at":"2026-12-31T06:37:37.879Z","by":"PLAYER","events":[{"inRing":[4,6,4,1,4],"points":19,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","move":"roll","prev":"3d964a3edfadcd364749090592fe6ad4ac11fb042e0f97550677b2523a2aa910","roll":{"dice":[4,6,4,1,5,4,2,3,1,2,4,2],"link":"8f6cfeb3893129ca11217fe89641cdba2b6aa8777fcf8c688b90b5a3e6bf9d89","n":1},"scores":[19,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 5, '{"at":"2026-12-31T06:37:37.884Z","by":"PLAYER","events":[{"inRing":[2,5,2],"points":9,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","move":"roll","prev":"514723510843c348fcc5dca1a217693b7c7d65affd80909ec7fc8c1d7de4722e","roll":{"dice":[2,4,5,5,2,5,3,4,2,4,3,5],"link":"b9f0ec19fc1c9d08b94b3e05aa16ce7842b63fe81d49a24f21bd4f254cc76875","n":2},"scores":[19,9],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 6, '{"at":"2026-12-31T06:37:37.888Z","by":"PLAYER","end":{"nextLink":"a00895e1af8e85799d9a8fba90324925316cb6020962689aa7be082acf592e6b","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[4,2,2,2],"points":10,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cad1-82c9-7799-a32c-550cc5278a12","move":"roll","prev":"fac1ffcffef19b7b29cb0bbbb7d591e8778171caa50d5f71fc2532205a058f27","roll":{"dice":[2,4,2,2,2,2,6,3,3,6,1,2],"link":"b6c66743ccae1f0216cd587ffcd1fc1f8918d5af27b906143b312a3d0d65e62c","n":3},"scores":[29,9],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.894Z","commitment":"9fb2f81271215bf01c78a4a903c4201c285d373c81014e9b3d9ebb2b41399eee","diceSource":"SERVER","game":"slam","match":"01a2cad1-82e5-723b-96f7-358b4afbef74","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 1, '{"at":"2026-12-31T06:37:37.899Z","bot":null,"match":"01a2cad1-82e5-723b-96f7-358b4afbef74","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"c0d36f3d8313cf0a1d94cdd91b45b34675503c398f9bafc6503c82a8f13368b4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 2, '{"at":"2026-12-31T06:37:37.903Z","bot":null,"match":"01a2cad1-82e5-723b-96f7-358b4afbef74","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"79895f686b5ba25a76233b5c15c2a45decb7bb9335e0575a3457ea8f45ea4d50","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 3, '{"at":"2026-12-31T06:37:37.903Z","match":"01a2cad1-82e5-723b-96f7-358b4afbef74","prev":"cf1210a44a0977c81182826c1cc91e6db44876f0e214294f4a1c1b37a1f722f0","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 4, '{"at":"2026-12-31T06:37:37.909Z","by":"PLAYER","events":[{"slamNumber":1,"type":"numberSet"}],"input":{},"match":"01a2cad1-82e5-723b-96f7-358b4afbef74","move":"roll","prev":"3c663a587a2a2689bdec4d085e29f43687951c8daf19494207176c4da5d0038a","roll":{"dice":[1],"link":"3e2f4d6760674d0d1f5f211f9fc8d5500a298b5b5b53047dcd7cf8c0ac0ddcf5","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 5, '{"at":"2026-12-31T06:37:37.920Z","by":"APP","end":{"nextLink":"29bd08848e55c385cb22616f6075d7e44cfd4b5f3a255d8b8f442a78e572aab1","places":null,"reason":"VOIDED"},"match":"01a2cad1-82e5-723b-96f7-358b4afbef74","prev":"4d78a98b1086250bd2d3f83dfb3167ac207a373cf4c530fa2cceb4131efc1110","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8310-73bd-be36-895d0fec545d', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:37.937Z","commitment":"5c3a0b45fa4329829372fefafd2d7f3ef09cc78d699034f0ab4c9b4327d70b51","diceSource":"SERVER","game":"greedy","match":"01a2cad1-8310-73bd-be36-895d0fec545d","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8310-73bd-be36-895d0fec545d', 1, '{"at":"2026-12-31T06:37:37.946Z","bot":null,"match":"01a2cad1-8310-73bd-be36-895d0fec545d","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"635f3371fe118a0b2545818f4e3c5da19b977571329d5c83ac27336682b79621","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 7, '{"at":"2026-12-31T06:37:38.370Z","by":"01a2cad1-7f9b-73c3-a483-4ca02933c969","dispute":"01a2cad1-84a4-7329-8b25-a16c5954f1a1","match":"01a2cad1-82c9-7799-a32c-550cc5278a12","places":[2,1],"prev":"7c424a1f456979c91665bcccd55c4c6f17f05507ab4d8ffb8ce709d8a572b0ce","remedy":"AMEND","scores":[7,21],"seq":7,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 2, '{"at":"2026-12-31T06:37:39.048Z","bot":null,"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","player":"01a2cad1-8719-76a4-b820-274614046713","prev":"1996a99fb8aa466b002281fc41fa04e482b4c10e54752360e1fb9efbb5f20107","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:39.014Z","commitment":"d14f61230d3324b16f4263713d3fdf164108c3633dd3c1d85bc660563f03622a","diceSource":"SERVER","game":"greedy","match":"01a2cad1-8743-744b-a792-16dcd87d1f64","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2cad1-80a4-721e-82cf-99498a462dfa","01a2cad1-8719-76a4-b820-274614046713"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2cad1-8743-744b-a792-0ca62a0f77e6","tournament":"01a2cad1-86fb-7201-aadb-1ca13c95df77","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:39.018Z","commitment":"09af779567a1237b41ab6bd39ff94176fc2d4ff37f5f5dd77e015d4b1fb51380","diceSource":"SERVER","game":"greedy","match":"01a2cad1-8743-744b-a792-19c69f17158c","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2cad1-80cc-70c7-9435-e10e8b202157","01a2cad1-8708-702b-9c5b-3a20138ff36e"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2cad1-8743-744b-a792-115d7b65da55","tournament":"01a2cad1-86fb-7201-aadb-1ca13c95df77","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:39.309Z","commitment":"916b7dc9bfa4bea58f4fcc31795656b3405437773fa6eea2c5cb4625102b93eb","diceSource":"SERVER","game":"snake-eyes","match":"01a2cad1-886b-7566-b005-156e6a7ed4da","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 1, '{"at":"2026-12-31T06:37:39.309Z","bot":null,"match":"01a2cad1-886b-7566-b005-156e6a7ed4da","player":"01a2cad1-8829-7470-a053-53edb0471e28","prev":"ff1aee88f24fe96f8b85b4dc07643b21da8145343971d0a9b52b3ddf71379e3e","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 2, '{"at":"2026-12-31T06:37:39.335Z","bot":null,"match":"01a2cad1-886b-7566-b005-156e6a7ed4da","player":"01a2cad1-8848-740c-b329-063166666894","prev":"5f855762582f14c32d07304eac8abf689932f5f0708c3a58ee828ca04dcef196","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 3, '{"at":"2026-12-31T06:37:39.335Z","match":"01a2cad1-886b-7566-b005-156e6a7ed4da","prev":"d7d0ddc3b8a363305516b8fab66a8589efd8aec8f6e7b71ffa8b8c4730abbd5f","seats":[{"bot":null,"player":"01a2cad1-8829-7470-a053-53edb0471e28","seedHash":null},{"bot":null,"player":"01a2cad1-8848-740c-b329-063166666894","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 3, '{"at":"2026-12-31T06:37:39.048Z","match":"01a2cad1-8743-744b-a792-16dcd87d1f64","prev":"d75dc214cb1c9761a7b0bd0c912a9f2ac3335ec6e4ba7421bd81f139314e3ec3","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-8719-76a4-b820-274614046713","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 4, '{"at":"2026-12-31T06:37:39.052Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"8db5c0101353bf6ee946d434162287cc5e25f795f06d6e7e27df8f2c3cf71dbb","roll":{"dice":[3,1,1,6,2,4],"link":"0ed7de9143ab90bd2ac64444835a1fecab3c3945a060aca56fffacac4f98dd84","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 5, '{"at":"2026-12-31T06:37:39.056Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"9c1765d2ae4d1ff2d29b2570cbcbdadd51254d43447a37d531fea19cb6975bc3","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 6, '{"at":"2026-12-31T06:37:39.060Z","by":"PLAYER","events":[{"lost":200,"type":"zilched"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"b397ebd0900703463e65fd6c14a1b013f607ff81cbffc03fa90c2d9736b24b20","roll":{"dice":[3,6,4,6],"link":"a7ae9d1c103bb3e70070e439b13e0f057391414e728414657121ad9906f53633","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 7, '{"at":"2026-12-31T06:37:39.064Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"63e9d50cce55f68d9caba1b90c36871563a19906fc5199f7f5fd6a14619dd3e9","roll":{"dice":[5,3,5,4,3,4],"link":"364ccfde8fa326ad6991c12dce1d27b7178edce2285ca4be0bdecdc18904bb93","n":3},"scores":[0,0],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 8, '{"at":"2026-12-31T06:37:39.068Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"084618ced4c05fba019381d05dea9a0010600c7dcfd4b7466c1b6c6ff5b27c73","scores":[0,0],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 9, '{"at":"2026-12-31T06:37:39.073Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"d81eaa30a082433918ff729bb8b12633274f29fdae65fb0693a5437015773f9b","roll":{"dice":[3,5,1,2],"link":"de82654f351b0629aed8e77f8e9743eddd7cefb6f5026ebd5171b34a154d624a","n":4},"scores":[0,0],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 10, '{"at":"2026-12-31T06:37:39.078Z","by":"PLAYER","events":[{"points":150,"turnPoints":250,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"c2156fad4f90d8efdf9af10551a814567f77749c433baa7488be23b4ad046133","scores":[0,0],"seat":1,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 11, '{"at":"2026-12-31T06:37:39.081Z","by":"PLAYER","events":[{"lost":250,"type":"zilched"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"9bf151db44014aae882c38cc0d162ae1ed35fb681d6b82d22f2d39a206a634b9","roll":{"dice":[3,4],"link":"4f7ed120f9c71eefedd3bb6fce0bb1ba4aaede05907762d3fe74b236cd59ceae","n":5},"scores":[0,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 4, '{"at":"2026-12-31T06:37:39.358Z","by":"PLAYER","events":[{"inRing":[2,5,5,1,5,2],"points":20,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-886b-7566-b005-156e6a7ed4da","move":"roll","prev":"4584ba67fb91855e64a420b0d962b9c6dfd8b15d362c890800f40b0a3618ab38","roll":{"dice":[2,5,5,1,5,2,2,3,2,3,2,2],"link":"d48dd374606876027854f1f411dd2ef12371fb712278552383c35cff62cdacde","n":1},"scores":[20,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 5, '{"at":"2026-12-31T06:37:39.364Z","by":"PLAYER","events":[{"inRing":[2],"points":2,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-886b-7566-b005-156e6a7ed4da","move":"roll","prev":"44a3f61507f66207f7800a84f0660cdc896752fa1035f6e3e5b130becdd026a1","roll":{"dice":[6,3,4,3,2,1,4,4,5,4,2,6],"link":"00931807037d3609f3698c9efde4221cdc4ceaba64265ef11fc6a7c3687c4d96","n":2},"scores":[20,2],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 6, '{"at":"2026-12-31T06:37:39.369Z","by":"PLAYER","end":{"nextLink":"5cd6f18eab137d26f69a59e73cb2764663923820223220e1ca2cd3e3a628157e","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,5,6,3,1],"points":16,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cad1-886b-7566-b005-156e6a7ed4da","move":"roll","prev":"19e87b53800dc3f981e501ec26308554367c16ea3c8425611f5b747b1b5a46fd","roll":{"dice":[1,5,6,4,3,1,3,2,1,5,3,1],"link":"729f5c1d6f4280e32ef9f595688f3c21fa082d75814fd9e603d208ea8d8eff06","n":3},"scores":[36,2],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:40.698Z","commitment":"22b1ce9a740b728ddf78c4e51e96461747467a9ebdd46e29423a44997c20e12e","diceSource":"SERVER","game":"greedy","match":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 1, '{"at":"2026-12-31T06:37:40.707Z","bot":null,"match":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"2927252d485a2be80b4bbdb4c6c77e3da4ffb7fb9856bebc7935c5c8540c996d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 2, '{"at":"2026-12-31T06:37:40.717Z","bot":null,"match":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"765bf5cb345fc053cf85a9c2c8f947f9fe8e4c4eefc52d28940b1267b777ccb1","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 3, '{"at":"2026-12-31T06:37:40.717Z","match":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","prev":"c9816c8636aa729d60770933d282fcaf9957e4053c993c6bd4108ac33df69e61","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 4, '{"at":"2026-12-31T06:37:40.734Z","by":"APP","events":[],"input":{},"match":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","move":"roll","prev":"f4ef83873e611921ef9ab4b2ed209e1665404730d9897fecfd65b3f62646d61e","roll":{"dice":[2,3,5,3,5,1],"link":"2aca91d1cfe70a7c42faed75bbac0b3df0be2060a221b72e3dec0aa7968d36c0","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 2, '{"at":"2026-12-31T06:37:41.118Z","bot":"CASUAL","match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","player":"01a2cad1-8f7e-75f6-9ba3-c6bc1c061328","prev":"960b94cf1c2b797af4a8bc6c9948489c5075dffbd57718a17b363c43e5f39f77","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 12, '{"at":"2026-12-31T06:37:39.085Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"f4896f0a6ca272f4a213eec379a41f3e202e31b51946779626e489d0d9fc7fb6","roll":{"dice":[2,4,4,5,1,6],"link":"65845e60a039f0792ab1f287cf823d9ed6d8e40ddbb53f2647ef7a4196ba1366","n":6},"scores":[0,0],"seat":0,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 13, '{"at":"2026-12-31T06:37:39.090Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"9cea301a04fc3bb66e524b40828614d69056cb1cbbda913db369c5ec1ea0f3da","scores":[0,0],"seat":0,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 14, '{"at":"2026-12-31T06:37:39.094Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"4f2502d6d970f93db35543c583060cad1b643738ffd22107e5b12c0889f90b4b","roll":{"dice":[5,2,1,4],"link":"70379ed14e65b5faee1a10b76c9fc84bee7633382cde211b5f8b123e0638fc83","n":7},"scores":[0,0],"seat":0,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 15, '{"at":"2026-12-31T06:37:39.098Z","by":"PLAYER","events":[{"points":150,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"1197fcb8bcbb025f8dae167e2e1580234a8b77a3abf1d9ef76d48769c935e9e4","scores":[0,0],"seat":0,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 16, '{"at":"2026-12-31T06:37:39.103Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"bank","prev":"d046529d9cd046a755989e5fa6303932e02222fc5f8741aa6d9bcf70a88160f6","scores":[300,0],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 17, '{"at":"2026-12-31T06:37:39.107Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"5386597703c1d10ad14212ec75fc18894236ed1e9dda7b6f838922af878e317b","roll":{"dice":[1,1,6,2,6,1],"link":"8f1330070e5a62912b9600781ccdd225c435892e7dba4d4ab00ce76c7359f4c0","n":8},"scores":[300,0],"seat":1,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 18, '{"at":"2026-12-31T06:37:39.114Z","by":"PLAYER","events":[{"points":1000,"turnPoints":1000,"type":"kept"}],"input":{"dice":[1,1,1]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"2a62615f5e754d22006c178a8cc362eaa3bb1329151701793e47aac84b9e3141","scores":[300,0],"seat":1,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 19, '{"at":"2026-12-31T06:37:39.120Z","by":"PLAYER","events":[{"points":1000,"type":"banked"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"bank","prev":"877397ea53044c276eb6e34e1cccc7dc5b885a7a717aa479fec43ea72339c6f0","scores":[300,1000],"seat":1,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 20, '{"at":"2026-12-31T06:37:39.126Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"9df9ea0ec0af05beb1a212169abfcdfcc381aa6a2dd2e96e046db1b56157faff","roll":{"dice":[1,1,3,6,6,3],"link":"0291ba1eed155f145e11a7e4c5e62041dac5ea798bf0f36136ad2130df154573","n":9},"scores":[300,1000],"seat":0,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 21, '{"at":"2026-12-31T06:37:39.130Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"4551a440b321ab84253b9a7a46c48725223cd735e76a8b57c8433861404e2cf4","scores":[300,1000],"seat":0,"seq":21,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 22, '{"at":"2026-12-31T06:37:39.134Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"a723dd37a5c29e2d701455b707ab6deeb0a5f62ade7352cefd41d0fe67df51c0","roll":{"dice":[3,1,1,2],"link":"68dd89587043d41abf30b04bee171380baa11183a29a318844eccd3890bf92e1","n":10},"scores":[300,1000],"seat":0,"seq":22,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 23, '{"at":"2026-12-31T06:37:39.138Z","by":"PLAYER","events":[{"points":200,"turnPoints":400,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"27894852daf4fa09bf30e88ef457a191b9d750c859a43c11ea7c5f002c54d2d6","scores":[300,1000],"seat":0,"seq":23,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 24, '{"at":"2026-12-31T06:37:39.143Z","by":"PLAYER","events":[{"points":400,"type":"banked"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"bank","prev":"0406beaf961af0f36010db94f3a36cad9668a1bea79e95ec4461eda7c73fab61","scores":[700,1000],"seat":0,"seq":24,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 25, '{"at":"2026-12-31T06:37:39.147Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"c64e914f7be5e96e886d8dc0c00d128226ea4f4f5a4c4dc4b50fa6584ac4ff6b","roll":{"dice":[1,1,1,6,5,6],"link":"dfe4f8ba6ab6d60924a8dfe5f66237aa880f79e9af4ff9d60c1bd77036eca335","n":11},"scores":[700,1000],"seat":1,"seq":25,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 26, '{"at":"2026-12-31T06:37:39.151Z","by":"PLAYER","events":[{"points":1050,"turnPoints":1050,"type":"kept"}],"input":{"dice":[1,1,1,5]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"35cd117cd18c0cd3f77249aa2ba554e5615c825b89f4487def9dd1136a306c3c","scores":[700,1000],"seat":1,"seq":26,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 27, '{"at":"2026-12-31T06:37:39.155Z","by":"PLAYER","events":[{"points":1050,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"bank","prev":"54205491ad52d89d7149a2392ad21102588fc5bce8d0dd9084b4a43e195668cc","scores":[700,2050],"seat":1,"seq":27,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 28, '{"at":"2026-12-31T06:37:39.159Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"roll","prev":"caa3aed7f0323902290993fabcd0a835010712458b079fad2b8cd9efe1cdc845","roll":{"dice":[2,2,4,2,1,6],"link":"53ab9bdaa7474a5c21063ebdc426cf33a2c55d401941048ad4ce2d11f6d78b42","n":12},"scores":[700,2050],"seat":0,"seq":28,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 29, '{"at":"2026-12-31T06:37:39.163Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,2,2,2]},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"keep","prev":"ddc7a2127cd0b3536026553b6380f5b3fba7eeb685ba1b4592966e22d32f226f","scores":[700,2050],"seat":0,"seq":29,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 30, '{"at":"2026-12-31T06:37:39.167Z","by":"PLAYER","end":{"nextLink":"98f98f69a6384b140455034de98a2cc57a668ba78de9c94ea0fd633c9ca4ae15","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2cad1-8743-744b-a792-16dcd87d1f64","move":"bank","prev":"ea252d27b39282285e59b5f19569616c3dbad29429169009491a180ee54498e4","scores":[1000,2050],"seat":0,"seq":30,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 1, '{"at":"2026-12-31T06:37:39.173Z","bot":null,"match":"01a2cad1-8743-744b-a792-19c69f17158c","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"210683dc1394accd30279cbd291c287372353f1d055a639751a4edb89b16c066","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 2, '{"at":"2026-12-31T06:37:39.178Z","bot":null,"match":"01a2cad1-8743-744b-a792-19c69f17158c","player":"01a2cad1-8708-702b-9c5b-3a20138ff36e","prev":"455f7889b024be41d4f07a233b4a52c78711fde21ad10ae4b2c6d90c3cd346a5","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 3, '{"at":"2026-12-31T06:37:39.178Z","match":"01a2cad1-8743-744b-a792-19c69f17158c","prev":"bb5965d475dc022755a45a7bc62c87371c938da055e510f47e35a912d30f127b","seats":[{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2cad1-8708-702b-9c5b-3a20138ff36e","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 4, '{"at":"2026-12-31T06:37:39.182Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8743-744b-a792-19c69f17158c","move":"roll","prev":"4b5b75999f25bcb15c6938e5524b6734af5f6c2fd3bc59927bbcfa039160019d","roll":{"dice":[4,2,5,1,1,1],"link":"7d476a2970cec53c2f3a22da1817d89f254dbf61b37e8e9ec9421b5034db2ae2","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-892b-7779-b698-eaa7af9c04a4', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:39.501Z","commitment":"1adad1f178f23b432fd5bbbddcc3cc59386b4023261be9f81c90d59b4e44eb1d","diceSource":"SERVER","game":"snake-eyes","match":"01a2cad1-892b-7779-b698-eaa7af9c04a4","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-892b-7779-b698-eaa7af9c04a4', 1, '{"at":"2026-12-31T06:37:39.501Z","bot":null,"match":"01a2cad1-892b-7779-b698-eaa7af9c04a4","player":"01a2cad1-8829-7470-a053-53edb0471e28","prev":"55eb7851cc85677b87607bb12917377431de0df7a3a32feb7bcfbb9b6bdf3cbf","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:40.580Z","commitment":"dc4975941b1b4a556dfd307b005b889540f3b88eb72d340455dd00335f2e1829","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"xAAdilqw3LzwwhP8KXDw5wT7tRBfkh6EtRvAjvWm_a0","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"d1afc620cf685548eb144be93c918c2b06dfba6354a4c82bb16ae1b62148a09b","key":"Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc"}]}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 1, '{"at":"2026-12-31T06:37:40.586Z","bot":null,"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","player":"01a2cad1-80a4-721e-82cf-99498a462dfa","prev":"f9cad3f98d19471bdbcff0ea1c3ccaa41be2738855d648973367542f6e227804","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 2, '{"at":"2026-12-31T06:37:40.601Z","bot":null,"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","player":"01a2cad1-80cc-70c7-9435-e10e8b202157","prev":"60a5c1964adf0dff8e6f29f07fdf306849d8c58224cfc49d72d804dbd674ffec","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 3, '{"at":"2026-12-31T06:37:40.601Z","match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","prev":"38f9ff9ba09c506561f41834d1ce922cd9b98d4dfddbd29505c4ae970e96d3bb","seats":[{"bot":null,"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 4, '{"at":"2026-12-31T06:37:40.607Z","by":"PLAYER","input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","n":1,"prev":"cb49815848c12c816a1f4daea96112184248939737ef106cfdd2c4315211bf72","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 5, '{"at":"2026-12-31T06:37:40.622Z","by":"PLAYER","events":[{"inRing":[5,1],"points":6,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"6b736ee9b9220330511d4f7d77307653cea552aedaf9c466c74cb3f9d3872fcf","roll":{"dice":[5,2,1,4,4,3,2,6,1,6,5,4],"link":"a06b7c3d1681f92a6a24814e91badc63cb35b241eda5c671ed8a4312143e3736","n":1,"witnesses":[{"link":"a6face70c9f0505d89e0e6ab73a3a608e76a79902527217acd08e88d73738e20","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6NCwiaGFzaCI6IjZiNzM2ZWU5YjkyMjAzMzA1MTFkNGY3ZDc3MzA3NjUzY2VhNTUyYWVkYWY5YzQ2NmM3NGNiM2Y5ZDM4NzJmY2YifQ.afS6ZCuz75tWI42_Hmu7iE6LhjaPQKhdhyKD7vFXpsiarIYW_I2twae0Y-ImCBhZYMbsSQGnnCfQw9eObFn7AA"}]},"scores":[6,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 6, '{"at":"2026-12-31T06:37:40.628Z","by":"PLAYER","input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","n":2,"prev":"9bead47a3892d31217191dd1f671d81eafea0b3fd5616dadee4e0bcc088c72cf","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 7, '{"at":"2026-12-31T06:37:40.633Z","by":"PLAYER","events":[{"inRing":[6,3],"points":9,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"5fcaaeac2381c668c3e8f5f3d88475fd76601582cc7167faa893b8fae09c57ec","roll":{"dice":[6,4,2,3,5,1,2,6,4,3,5,6],"link":"e918fd4be84c41c77786a513d978cc8dee24ad8b2bb6e3f9511512738922508e","n":2,"witnesses":[{"link":"daca83d1775a2983ac54b2f79f13b3f57d8ddd958a90edf055de11e12f0a140f","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6NiwiaGFzaCI6IjVmY2FhZWFjMjM4MWM2NjhjM2U4ZjVmM2Q4ODQ3NWZkNzY2MDE1ODJjYzcxNjdmYWE4OTNiOGZhZTA5YzU3ZWMifQ.sUGgGXLkQhQxC9aaZysbvoM9SNQmgFNl9ixTTy83lpCW-UmZmi6KAOHE7-_yb_w4TqBlv_vEVKj1ec_f1okHDw"}]},"scores":[6,9],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 8, '{"at":"2026-12-31T06:37:40.638Z","by":"PLAYER","input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","n":3,"prev":"faad63ef3c4b0e0b2bec0a66d682b7990a56b7dcedf63bdec96d5376688c01d1","seat":0,"seq":8,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 9, '{"at":"2026-12-31T06:37:40.644Z","by":"PLAYER","events":[{"inRing":[2,2,6],"points":10,"team":0,"type":"landed"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"70c2ce89b9bff5c5f46369503d6f3f4c60501233a23c0c3041923e3087f5a8be","roll":{"dice":[1,2,3,2,3,6,5,2,4,2,4,1],"link":"ebc3f474950748faeee5ed7a2ed24c49d19bd3cfa0ac150a3dc62e94f530d70d","n":3,"witnesses":[{"link":"a011975ecc8ff128593cef62453334a305cbfc2e2912b441d9cbe923d3b52104","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6OCwiaGFzaCI6IjcwYzJjZTg5YjliZmY1YzVmNDYzNjk1MDNkNmYzZjRjNjA1MDEyMzNhMjNjMGMzMDQxOTIzZTMwODdmNWE4YmUifQ.ejsK4TGmR3Vd-aN6EkNvuJJ5rYZbvwR_tuHgyulnEc4r8_-4GU4sOXPf1ZHh2GaIZyS7e-wIrevwissQ0kU-Bw"}]},"scores":[16,9],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 10, '{"at":"2026-12-31T06:37:40.649Z","by":"PLAYER","input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","n":4,"prev":"602e4ab3237ded23ea4bfca47068317dc3282737f247e003fd86876ad2c2ef64","seat":1,"seq":10,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 3, '{"at":"2026-12-31T06:37:41.122Z","bot":"EXPERT","match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","player":"01a2cad1-8f83-707e-a44a-6f885eea09e4","prev":"c3277260d47ed0639c35a18785c24f7d048fc5e95d6e0571d03f41ee81fb5b7a","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 11, '{"at":"2026-12-31T06:37:40.655Z","by":"PLAYER","events":[{"inRing":[1],"points":1,"team":1,"type":"landed"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"ebafcb8db09cc67c234d3d107a80b00d13c5664df8dcf5a5e3aaaa89565ac846","roll":{"dice":[3,1,5,6,1,1,6,6,5,6,4,3],"link":"fe578ced7cb58fcf868498718b304f65254a6c3169c0b58667c3f8b0122f1d4c","n":4,"witnesses":[{"link":"0e2d8c8b5d3dca6e2d5b5c292439475099649259dc8723c8f64f078212e4b794","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTAsImhhc2giOiJlYmFmY2I4ZGIwOWNjNjdjMjM0ZDNkMTA3YTgwYjAwZDEzYzU2NjRkZjhkY2Y1YTVlM2FhYWE4OTU2NWFjODQ2In0.IrWDLkKb7aSSysvT7bocHbXckFD-xywKRujRzedjFTAMSp1Z-TYovG8VUf-fkSWpXa7hbZmwjUKy824Bjm8OCw"}]},"scores":[16,10],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 12, '{"at":"2026-12-31T06:37:40.662Z","by":"PLAYER","input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","n":5,"prev":"b25bd2d571fcc404088cb44bbf855c505b1cd114a25c0ce81722080544d403ae","seat":0,"seq":12,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 13, '{"at":"2026-12-31T06:37:40.668Z","by":"PLAYER","end":{"nextLink":"a5c22ba378143d5fe20e4802a271243431299614b07cefd88b63560bf1cd311d","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[5,2,2],"points":9,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"1c69096aa7cd526b6738937c0d40bf83dc92162bad25e5d637ca8ff8471458c9","roll":{"dice":[5,2,2,2,6,3,2,3,2,6,5,5],"link":"8f194f6a06fa679893d28aa4f1ffb110435ccb5e26861cc23e539868e388c42a","n":5,"witnesses":[{"link":"011fdfdf6eb291bc4f43ba68527f064555ca42c483a0f0d074a969cdadfa1a4c","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTIsImhhc2giOiIxYzY5MDk2YWE3Y2Q1MjZiNjczODkzN2MwZDQwYmY4M2RjOTIxNjJiYWQyNWU1ZDYzN2NhOGZmODQ3MTQ1OGM5In0.Q-DnTnzbtMB9bnNBjHQ8Ebk_hh7eLcZgmI2MrCDj9etioWfJfW_nl9o2RaEN3PkV0KCeUF4Un5SA0OPpmY10CA"}]},"scores":[25,10],"seat":0,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:41.031Z","commitment":"621f7595794c18d0ee0235fb278eb74ff0ff48008301915f970acd6f24435061","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2cad1-8f27-759c-ae63-997d9151e60a","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 1, '{"at":"2026-12-31T06:37:41.036Z","bot":null,"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","prev":"6c72f2d4ea486ad2f36efd264e50eb7d86aa71cb624a109f05c2405e8152a3c2","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 2, '{"at":"2026-12-31T06:37:41.041Z","bot":null,"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","prev":"c1523d63a04930d15b05682346214e89f5c6cd126dad84ab2ca5931475bc9516","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 3, '{"at":"2026-12-31T06:37:41.041Z","match":"01a2cad1-8f27-759c-ae63-997d9151e60a","prev":"de597f5c5977c6b9874fa72b1c46d9e460a06b0934c36fba814537a4806c7cd1","seats":[{"bot":null,"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 4, '{"at":"2026-12-31T06:37:41.047Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"roll","prev":"32b1895f75c15c52f5e841691e1a008aa9f888022ed3de74ff9bab563cb5eb05","roll":{"dice":[5,4,1,4,4],"link":"fd9d9c0f4355ecdc8bfb77c244eea457697439a4dce1976f1cc2e9788f830394","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 5, '{"at":"2026-12-31T06:37:41.053Z","by":"PLAYER","events":[{"dice":[6,5,4],"type":"setAside"}],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"roll","prev":"81912c34b614e444238b709983d047d6e9bea58add018bfc8cbfbfe5648b0308","roll":{"dice":[5,2,4,5,6],"link":"097c176364a9cc4a7219c901ff8dad7f5e7d1a4b25453a7265f7e29777383460","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 6, '{"at":"2026-12-31T06:37:41.058Z","by":"PLAYER","events":[{"cargo":7,"type":"banked"}],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"bank","prev":"6fc88a8cd11b47514471d056243cc9e8c2728c28ae53a78fd00fdad7b543ad5a","scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 7, '{"at":"2026-12-31T06:37:41.062Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"roll","prev":"735e28dad17ea9bba8578abb261415a5f8d33b8918f7e9ddde2ab7add7aad4f1","roll":{"dice":[4,2,3,4,5],"link":"2dbd0c6f5ce09ec7c50c8400a00a68699ca065621d0d43ec29802ee44a5d3d6d","n":3},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 8, '{"at":"2026-12-31T06:37:41.065Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"roll","prev":"3fd48f4bfd937f8e543d8265403d51757326aa11e5d12544e349c00f524f664a","roll":{"dice":[2,6,6,6,2],"link":"1d95373976537d4e1ccdd4451407a722a46cf21039fa5d77b64b58eb961cbb5d","n":4},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', 9, '{"at":"2026-12-31T06:37:41.069Z","by":"PLAYER","end":{"nextLink":"f02a5fc8628ff9eb9a97e6fddf886cbde4bad346bd5f49f24a5a8ced863aed6c","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"type":"missed"},{"chips":2,"seat":0,"type":"potWon"}],"input":{},"match":"01a2cad1-8f27-759c-ae63-997d9151e60a","move":"roll","prev":"ee1869e1423ea10b3a62e4a5da1d2490b67949b2deca993d2337045b5379b56c","roll":{"dice":[1,4,2,6],"link":"22d5ebfbf011c1ca09be7816146ae62269f23010bb82a85ff3724ff1b134b53e","n":5},"scores":[1,-1],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:41.077Z","commitment":"32cc568a916a542f370882606816ee5d856353ae71daac9724366173bb978e31","diceSource":"SERVER","game":"whamee","match":"01a2cad1-8f54-75a3-9f98-80425555900f","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', 1, '{"at":"2026-12-31T06:37:41.084Z","bot":null,"match":"01a2cad1-8f54-75a3-9f98-80425555900f","player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","prev":"536d34e150dd63de094f5db3e71eeb0aad711467f39a5ae3b93bf2beb98c8d09","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', 2, '{"at":"2026-12-31T06:37:41.089Z","bot":null,"match":"01a2cad1-8f54-75a3-9f98-80425555900f","player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","prev":"6be0fb9ad394eef28ce982874ddc54435142f868b7e15fc9f88e40c717e365a0","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', 3, '{"at":"2026-12-31T06:37:41.089Z","match":"01a2cad1-8f54-75a3-9f98-80425555900f","prev":"ffb980d682f9ff212b5e4a726512b1e4e74436bcf840cbe7fb923e4be4c37bf0","seats":[{"bot":null,"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', 4, '{"at":"2026-12-31T06:37:41.094Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f54-75a3-9f98-80425555900f","move":"roll","prev":"3ab1683b46f47784682c9718ccc362d06298b74c0d703bc2cb8298b03c977c16","roll":{"dice":[1,6,5,5,6],"link":"03fd8ff2466e8adaca262630bb82634f7832e826239c159c13cd7223bd5db3d7","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 0, '{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","at":"2026-12-31T06:37:41.105Z","commitment":"8222fd90445c7ef013159a09ad293be1cfe9a521163b145afaf338f1d0625927","diceSource":"SERVER","game":"greedy","match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 1, '{"at":"2026-12-31T06:37:41.111Z","bot":null,"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","prev":"497335f738609ee21987324bd1e453bb2cea982eae45da65ad88f04e5601334f","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 4, '{"at":"2026-12-31T06:37:41.122Z","match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","prev":"d609d9cef5f0613f8b63ae2f7610f19b38efdb28f9f4c5ee2bf459058205e12d","seats":[{"bot":null,"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2cad1-8f7e-75f6-9ba3-c6bc1c061328","seedHash":null},{"bot":"EXPERT","player":"01a2cad1-8f83-707e-a44a-6f885eea09e4","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 5, '{"at":"2026-12-31T06:37:41.127Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"roll","prev":"8bf3a327d116306aa729e69e186c76a26d670a2d3136400cc7b50328944e8d4d","roll":{"dice":[6,2,5,4,3,6],"link":"795509619e93da19f3c4b0db0e431de98e020fb0c38c0fd239df627cd9732b80","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 6, '{"at":"2026-12-31T06:37:41.131Z","by":"PLAYER","events":[{"points":50,"turnPoints":50,"type":"kept"}],"input":{"dice":[5]},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"keep","prev":"d3da9358e7c2d9b78d69b454c1de3cd450edf1d1b79769170301b8ec7517f315","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 7, '{"at":"2026-12-31T06:37:41.135Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"roll","prev":"7b554f1ae91eea430af21dc5ed793b69af4706b44d55ff800fa1026f14e01c40","roll":{"dice":[6,2,3,1,1],"link":"00139bb25a711b29bd641290c69ad50e6505ca9f8f594db59ff8340826e9f4bc","n":2},"scores":[0,0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 8, '{"at":"2026-12-31T06:37:41.139Z","by":"PLAYER","events":[{"points":200,"turnPoints":250,"type":"kept"}],"input":{"dice":[1,1]},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"keep","prev":"9b3acd7b5195b96863c4bb2024aa773193be1222e7970e3874c7d6cb7f4df7a2","scores":[0,0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 9, '{"at":"2026-12-31T06:37:41.142Z","by":"PLAYER","events":[],"input":{},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"roll","prev":"60476a9c8afb12f8079d7dd0b05f28237b5de536166a870e85fb44b331eb21f2","roll":{"dice":[4,1,6],"link":"4e1013b10c769f8b9afa0dfa09da11449370316dcb5d6c2414396d92db5b81fe","n":3},"scores":[0,0,0],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 10, '{"at":"2026-12-31T06:37:41.146Z","by":"PLAYER","events":[{"points":100,"turnPoints":350,"type":"kept"}],"input":{"dice":[1]},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"keep","prev":"0a8198a6c81630c7786ff0238002db48f914444405272f3eb7eb79b06b8480cd","scores":[0,0,0],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 11, '{"at":"2026-12-31T06:37:41.149Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","move":"bank","prev":"ad0549eddabd46e0af17f0206f99663c18dea14883d6d2f376e1e2444facae6a","scores":[350,0,0],"seat":0,"seq":11,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('051c42ac64046d8886af09e11c43041d99163ce97af3d7577f7692de2c56e9be', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-835b-7323-9e73-43b308f40999');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', 6, true, '{0,4,1,1,0,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', 6, true, '{2,5,1,2,1,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', 6, true, '{0,1,1,1,3,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', 4, true, '{1,0,0,2,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', 6, true, '{1,1,4,2,1,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', 5, true, '{9,4,2,4,2,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', 6, false, '{7,8,6,4,4,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', 5, false, '{1,0,0,0,0,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', 7, false, '{3,12,5,8,5,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', 4, true, '{3,1,0,1,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', 30, false, '{16,9,9,9,6,11,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', 6, false, '{6,9,7,5,6,3,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 13, false, '{8,13,9,8,10,12,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 4, true, '{1,1,2,0,2,0,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{58,68,47,47,43,45,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2cad1-86b1-7396-9861-66afd22417da', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', '{01a2cad1-8579-7490-bac0-2e30ec45baf2}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '842ec4d3-ed62-41db-a7b9-7a8ef7824e95', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2cad1-80a4-721e-82cf-99498a462dfa"', '2026-12-31 06:37:37.312+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '8e748cd3-49f8-422d-8ff3-0d7bced0eeff', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2cad1-80cc-70c7-9435-e10e8b202157"', '2026-12-31 06:37:37.354+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '77406489-afeb-4812-a388-1901f80cdc17', 'D1ZkU_zoRuuYBIn2_MfKz8f9GwowOxfY-qCgnLDbGaA', NULL, NULL, NULL, '"01a2cad1-80e2-7671-85dd-2e3c1577e9fc"', '2026-12-31 06:37:37.375+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '874ad049-e6fa-4d59-8d93-abfe1ddf21d6', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 0, 0, NULL, '2026-12-31 06:37:37.486+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'c289051e-7362-4831-96a0-e3cf86d6a130', 'JQflT-wiCIZ7ei_clRewhEbAVIts4JjLMavSRlS9DmM', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 1, 1, NULL, '2026-12-31 06:37:37.505+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '39fa2251-4352-4e17-81a8-10ee88dbb8aa', 'NBzlvkeomnHym2Fyjd-fWZsc4UTHCTFFplDiZ2zhyQk', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 2, 3, NULL, '2026-12-31 06:37:37.517+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '0956fe9e-a3e7-4824-9054-ec8fb701c774', '8ZTuN0NLTiGKogJRfyQB8jUM_-tZYVkcM5xBhi_ReEI', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 4, 4, NULL, '2026-12-31 06:37:37.529+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'a3e803e3-064e-4011-bcd5-33107ffa1aa6', 'y7HA0s4jX9dtbFpzO6kAoC5xgwcR_absJxVW3Le12IQ', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 5, 5, NULL, '2026-12-31 06:37:37.54+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'c5dc6aa3-61d6-43fe-b962-e33a99f89adf', 'rLfMJsgsXT6SEpul-5bt12da_hKhR1CFUSsr79nYA-M', '01a2cad1-813b-73ab-b00e-b4fd01634e18', 6, 6, NULL, '2026-12-31 06:37:37.551+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '87a7133f-50e0-4da5-b435-c7e2b406cd98', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 0, 0, NULL, '2026-12-31 06:37:37.565+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '15ff67ab-4f12-445b-888a-b5d02bd1158f', 'pCtzc3NJB4j5C0zRZJjiDFZX5lnBoKHn9Ps0PCxtHBQ', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 1, 1, NULL, '2026-12-31 06:37:37.576+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '275019a7-db10-447c-b818-b3dd70745385', '_S33FMZLE9X2axNCJer57OaUFnDntiH7XzOjD1LaADY', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 2, 3, NULL, '2026-12-31 06:37:37.584+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '305735bb-85df-4505-97e1-c4ccf2d91912', 'AoTo_-VUDPso3fYAEUdoBui7iS3db79S1313sfCPZtQ', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 4, 4, NULL, '2026-12-31 06:37:37.593+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '8509ba07-5853-4ea8-8593-5874a2a839ec', 'AoTo_-VUDPso3fYAEUdoBui7iS3db79S1313sfCPZtQ', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 5, 5, NULL, '2026-12-31 06:37:37.599+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '5934b658-46d2-4c42-bcc8-393d030f686d', 'AoTo_-VUDPso3fYAEUdoBui7iS3db79S1313sfCPZtQ', '01a2cad1-819b-7152-8a67-6e6ce8877cb9', 6, 6, NULL, '2026-12-31 06:37:37.605+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'f07d46b0-6caf-4a09-9617-deb6fab1e47a', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 0, 0, NULL, '2026-12-31 06:37:37.623+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '15ff393d-5f1f-49b1-a0d6-53d43f930ae2', 'GR0o_lCzjOglVn3ATJq8NwWReZsk6p41bthcjyRiKq0', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 1, 1, NULL, '2026-12-31 06:37:37.63+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'ec8749af-7110-4afc-8b2b-f5ede097c573', 'm2_5dLIRDf4B6IRZhuD_P_7E0dHgWe7O9ylh-V_9w2A', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 2, 3, NULL, '2026-12-31 06:37:37.637+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '51f14137-2d69-4a22-ad27-a2ee7fd7dd3b', '7ycbRh3n5x4LE-YZupGk7EIv2QQZNHSaXOZRO7N5jYY', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 4, 4, NULL, '2026-12-31 06:37:37.646+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '935820e2-20ad-4752-9134-721205011637', '7ycbRh3n5x4LE-YZupGk7EIv2QQZNHSaXOZRO7N5jYY', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 5, 5, NULL, '2026-12-31 06:37:37.651+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'c7ecd1c9-5d65-44f7-8a49-f88c5cb5b4e7', '7ycbRh3n5x4LE-YZupGk7EIv2QQZNHSaXOZRO7N5jYY', '01a2cad1-81d4-722c-a23b-ef1a5c64c960', 6, 6, NULL, '2026-12-31 06:37:37.656+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'bae3cbeb-1f73-4a16-9715-0cee69f87b3c', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2cad1-8205-76a6-ad17-437a2ea46781', 0, 0, NULL, '2026-12-31 06:37:37.672+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'b6ff443b-7c4b-4540-9e76-05e28efc0a2c', 'Z0sxv8tgBQ2R-7Hvu28PRbTkjaCbCi5sJqUCNlEyta8', '01a2cad1-8205-76a6-ad17-437a2ea46781', 1, 1, NULL, '2026-12-31 06:37:37.693+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '588ab16e-1459-4d48-934f-3ea42d958d57', 'uIn4lTjmqHf3e3op-AayJ_QZxdj4gS_kUn_na9PJf3Y', '01a2cad1-8205-76a6-ad17-437a2ea46781', 2, 3, NULL, '2026-12-31 06:37:37.706+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '612ecf94-6851-4b51-9f85-40f255e26bfe', 'pNPD6-oIfeA7I42d_Vp7Nu_Hn-WwX3W4BYhijbgbFSU', '01a2cad1-8205-76a6-ad17-437a2ea46781', 4, 4, NULL, '2026-12-31 06:37:37.714+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'c1bf52b4-635d-40d6-8bfb-21ee64293877', 'pNPD6-oIfeA7I42d_Vp7Nu_Hn-WwX3W4BYhijbgbFSU', '01a2cad1-8205-76a6-ad17-437a2ea46781', 5, 5, NULL, '2026-12-31 06:37:37.72+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'f2eaf979-428a-4ab8-8c25-9f485f5418e2', 'pNPD6-oIfeA7I42d_Vp7Nu_Hn-WwX3W4BYhijbgbFSU', '01a2cad1-8205-76a6-ad17-437a2ea46781', 6, 6, NULL, '2026-12-31 06:37:37.727+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'e3778b7e-9bd8-40f3-bb61-4b78e6ba2e92', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2cad1-8243-7279-ad38-070435ad77c6', 0, 0, NULL, '2026-12-31 06:37:37.735+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'c4368036-d3f7-4175-91dc-245d5fb9b931', '7lIdWEGs2S-zMX68PpfUYW6dCK4DYV8CHVaqv662-LI', '01a2cad1-8243-7279-ad38-070435ad77c6', 1, 1, NULL, '2026-12-31 06:37:37.739+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'c4edbf6e-9d46-4265-922b-fb50c2090040', 'WeKjGPxh20f9-LhLqzA7JNlf0Rc4-rWebuolAuE_93w', '01a2cad1-8243-7279-ad38-070435ad77c6', 2, 3, NULL, '2026-12-31 06:37:37.744+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '62abd020-519f-4e6c-a476-d6ac2c94872f', 'm7_RxLnCIDvGfZgjAi7rWHnclv5SiOPPASrldS5-8-U', '01a2cad1-8243-7279-ad38-070435ad77c6', 4, 4, NULL, '2026-12-31 06:37:37.748+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'd95d5b71-8a70-4f46-8957-df29c491fad5', 'm7_RxLnCIDvGfZgjAi7rWHnclv5SiOPPASrldS5-8-U', '01a2cad1-8243-7279-ad38-070435ad77c6', 5, 5, NULL, '2026-12-31 06:37:37.753+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '68173bef-81ee-4863-a6d0-8457b9fea9ca', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2cad1-8260-754e-9541-8dc561216701', 0, 0, NULL, '2026-12-31 06:37:37.766+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '627f3c58-422b-47dc-89d4-8982f2687ff5', 'jQzJQ3PXs_1RTIewHOHXtQ-FC4T7GTzPz86gk_zbj-M', '01a2cad1-8260-754e-9541-8dc561216701', 1, 1, NULL, '2026-12-31 06:37:37.771+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '389c9608-39d8-4775-87dc-fbe07bcef8ab', 'rgmxb-yW7F4O9UcjqgZgJXJs2UU363tPTfgIoO22N1o', '01a2cad1-8260-754e-9541-8dc561216701', 2, 3, NULL, '2026-12-31 06:37:37.775+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '8e6a87df-3e32-42c0-98e8-9efb41aab603', '5IRWt0e95p5FgRodxThVf1EWsSolauXmZAjKdPNwBXg', '01a2cad1-8260-754e-9541-8dc561216701', 4, 4, NULL, '2026-12-31 06:37:37.782+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '83314588-d11b-4ce2-a982-d0ec775b66f1', 'l5-3soaHed_Ks0-MeBOOHG5FJEw4UpPSnnQP0VPnKBM', '01a2cad1-8260-754e-9541-8dc561216701', 5, 5, NULL, '2026-12-31 06:37:37.79+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'b9f96c0d-399a-4f6b-a275-eec345881150', '5IRWt0e95p5FgRodxThVf1EWsSolauXmZAjKdPNwBXg', '01a2cad1-8260-754e-9541-8dc561216701', 6, 6, NULL, '2026-12-31 06:37:37.794+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '92cdb53a-a738-4331-83ae-f99667a815d2', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2cad1-828d-70a8-a4b1-aa436ecd129e', 0, 0, NULL, '2026-12-31 06:37:37.809+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '7d3bbea3-cc9d-484f-afd2-9491e26ff436', 'Ynmz6C7sPjDJFIVo9iE1oTtxReVJqe1KgJPynNpW-kk', '01a2cad1-828d-70a8-a4b1-aa436ecd129e', 1, 1, NULL, '2026-12-31 06:37:37.814+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '2367a4c7-54ea-4c9a-9040-bc20610f9deb', 'ZPawfq4_K9Zbq_TyMHTe9hCuPsCADVBELDp4QM68-HU', '01a2cad1-828d-70a8-a4b1-aa436ecd129e', 2, 3, NULL, '2026-12-31 06:37:37.819+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '2a00e362-b01b-41af-b7ad-1ea5b5b225dc', 'h9nhjpsWODhBO5MH3tUnOI_O-mmew7p_cBS3SWSujfo', '01a2cad1-828d-70a8-a4b1-aa436ecd129e', 4, 4, NULL, '2026-12-31 06:37:37.824+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'c81ef60e-25d9-4f03-aea3-001b9b7d8cd3', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 0, 0, NULL, '2026-12-31 06:37:37.83+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'f1d6cb14-9b09-4614-aa94-1534b828cf2d', 'mTj78XesN_-oNrZGLfcXaJNktdOp58WkDPOB-iS-sIw', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 1, 1, NULL, '2026-12-31 06:37:37.835+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '55058155-d37e-4473-8ab0-26741923678a', '_AVpQgJKoIsVzmkCHQOYekRKnAl9CrXsckG1TmkZpPA', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 2, 3, NULL, '2026-12-31 06:37:37.839+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'c65f903f-17f7-4536-a274-96d0c6f77822', 'UW80zcEg9ryGONeX7JTXd6zEodi7x8zxt2wZy2JQXXU', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 4, 4, NULL, '2026-12-31 06:37:37.844+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '37609398-60ef-43ca-9537-32844cae0d62', 'ba1YHanr6g2rSAHbIVz_EsvXzRTwEsJFR6-jpCmLaLE', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 5, 5, NULL, '2026-12-31 06:37:37.856+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '1262470d-df69-439a-9780-696e05443c2f', 'qAGvmdhYA96Y_kJ6GaXEuGsvYWI4pxDT2ij-UOJHFyo', '01a2cad1-82c9-7799-a32c-550cc5278a12', 7, 7, NULL, '2026-12-31 06:37:38.372+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '73e0e647-db35-448c-9cc1-f0f362904d2f', '4BSKREB-LqVXe8ZkuCv8klibaVCjod8drjC_Ai977kM', '01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', 6, 6, NULL, '2026-12-31 06:37:37.861+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'b75ea8af-15ab-4937-8efc-c7b73daf7db3', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2cad1-82c9-7799-a32c-550cc5278a12', 0, 0, NULL, '2026-12-31 06:37:37.868+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '47a10e51-5383-4522-ac41-5525780b371c', 'PPOKfj1z3jFz4rOPWXIctI1srDk7WAIWv_wdr_cRQLw', '01a2cad1-82c9-7799-a32c-550cc5278a12', 1, 1, NULL, '2026-12-31 06:37:37.872+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '53492f53-4a7b-4569-afb4-de76b9200e15', '6RctFAFDJufembFx4yVUepN7mKoz_eKAGllP3rAgfDk', '01a2cad1-82c9-7799-a32c-550cc5278a12', 2, 3, NULL, '2026-12-31 06:37:37.876+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'eba7fd7c-a081-41a4-bd5e-7efb579be42a', 'UZ6GvlM0p-_Fh2Pcy3c9KxlW7c_L7FnBt9kPrhQjk90', '01a2cad1-82c9-7799-a32c-550cc5278a12', 4, 4, NULL, '2026-12-31 06:37:37.881+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '787cfb85-61dd-437b-a6a8-3f5d3c542d13', 'UZ6GvlM0p-_Fh2Pcy3c9KxlW7c_L7FnBt9kPrhQjk90', '01a2cad1-82c9-7799-a32c-550cc5278a12', 5, 5, NULL, '2026-12-31 06:37:37.885+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '18f433c7-187c-4da2-a6e8-b0e55e1097db', 'UZ6GvlM0p-_Fh2Pcy3c9KxlW7c_L7FnBt9kPrhQjk90', '01a2cad1-82c9-7799-a32c-550cc5278a12', 6, 6, NULL, '2026-12-31 06:37:37.889+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '57bd13ad-da88-44a5-b4f9-c6364a967cd2', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2cad1-82e5-723b-96f7-358b4afbef74', 0, 0, NULL, '2026-12-31 06:37:37.896+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '4651e92a-079a-45a1-96d5-fb277535bbba', 'NX0__CWwBlYvsfLyDOOV69MN0D7P0mXLdwzOVwOgh2M', '01a2cad1-82e5-723b-96f7-358b4afbef74', 1, 1, NULL, '2026-12-31 06:37:37.9+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '870e76e5-7066-4007-bf92-b562db3965be', 'xrVMMfRAOyVePk0C0-GU5wVajVcNuMZ2hjSG3BRR7mk', '01a2cad1-82e5-723b-96f7-358b4afbef74', 2, 3, NULL, '2026-12-31 06:37:37.905+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '9f38bfff-0893-499b-b758-fed2e880e697', 'j1zBv6i4boIJU3SdNgnoVhnyz9llBo73S2u6jePLcY8', '01a2cad1-82e5-723b-96f7-358b4afbef74', 4, 4, NULL, '2026-12-31 06:37:37.913+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '104371b7-240f-4ff8-b8b2-43c4bc179563', 'e5ZzPdYaxGYdRudd7bqnFWu78RXNFSAL_ByLxP3-IqI', '01a2cad1-82e5-723b-96f7-358b4afbef74', 5, 5, NULL, '2026-12-31 06:37:37.922+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '5827690f-2cad-4f94-a00d-dfc9c2c8d81c', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cad1-8310-73bd-be36-895d0fec545d', 0, 0, NULL, '2026-12-31 06:37:37.939+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'dd54f822-9d1c-4191-b894-8c0906b2a18f', 'IsUj-yLi0jEB2D_Xv4pVepR6qEOvqV8pajEjHUd5hMA', '01a2cad1-8310-73bd-be36-895d0fec545d', 1, 1, NULL, '2026-12-31 06:37:37.948+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'ed99c362-3ab7-4e95-9e81-ae4fda4afd6c', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2cad1-832d-72d9-9a97-e183825895f6","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T06:37:37.966Z","revokedAt":null}', '2026-12-31 06:37:37.963+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'c58bb191-2f66-4899-be45-83bcd33d3c67', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2cad1-833d-711e-9dff-662e554f3421","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T06:37:37.982Z","revokedAt":null}', '2026-12-31 06:37:37.98+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '272d1a1d-cb44-4e01-ad84-6b9a934c1d5c', 'QynJ8yvl3eyrMpqjfmhjj2pXRxuZoO1a-q1ajeJolPY', NULL, NULL, NULL, '{"id":"01a2cad1-833d-711e-9dff-662e554f3421","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T06:37:37.982Z","revokedAt":"2026-12-31T06:37:37.993Z"}', '2026-12-31 06:37:37.991+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'f3007912-a06c-4f6a-9404-c03f91850329', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2cad1-835b-7323-9e73-43b308f40999"', '2026-12-31 06:37:38.009+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'e25d86e5-c407-442d-8baa-f546dbd19416', 'A1PLun3jJqBBAUIAeEZzvqE6U_UqcS4kMH3fUEAmjKw', NULL, NULL, NULL, NULL, '2026-12-31 06:37:38.029+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '25c181e2-4f19-44c4-a9a5-b2c6109f0e9c', 'N1SA-o2RsENRgPFNXmba5fO91cU9dC4cEHrwNByy-w8', NULL, NULL, NULL, NULL, '2026-12-31 06:37:38.065+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'f2ec7642-248e-4f50-b963-ac2eea4d9afc', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 06:37:38.14+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '53487150-a963-4033-8bb5-ab78b4f863b5', '1T_wAXuCiUSagM5OZUerYHwGFKJr0RHMCd_zTBnXmCA', NULL, NULL, NULL, '"01a2cad1-84a4-7329-8b25-a16c5954f1a1"', '2026-12-31 06:37:38.329+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'cbf2d1c1-825b-4529-8f60-91335985bc66', '6vk2FULnIZHLp1HpB45sYNNTeYc5Dccvt9is88JMvrw', NULL, NULL, NULL, '{"id":"01a2cad1-8650-736d-9542-52d8585c5ac2","round":1,"label":"1","entrantIds":["01a2cad1-8579-7490-bac0-2e30ec45baf2","01a2cad1-857a-7732-aceb-3e639a9ab226","01a2cad1-857a-7732-aceb-402db9fb2fa3"],"matchId":null,"seats":[{"entrantId":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 06:37:38.812+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'cb742ae3-dc4a-4712-a846-e23c9bd7b351', 'uEb8RHKVC8Mv-k7or5CHX5AuKgLrmo_SroE30oQDIb0', NULL, NULL, NULL, '[{"id":"01a2cad1-872b-764f-942c-ae31254ec8e2","name":"Zoë","formerNames":[],"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-872b-764f-942c-b1330b5dfece","name":"O’Brien","formerNames":[],"playerId":"01a2cad1-80cc-70c7-9435-e10e8b202157","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-872b-764f-942c-b68eab3fcf62","name":"Gus","formerNames":[],"playerId":"01a2cad1-8708-702b-9c5b-3a20138ff36e","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-872b-764f-942c-bb122e4f6f94","name":"Hal","formerNames":[],"playerId":"01a2cad1-8719-76a4-b820-274614046713","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 06:37:38.99+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '86c7d7e8-5632-4c9d-bf8c-3b66fb025aef', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 6, 6, NULL, '2026-12-31 06:37:39.062+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '64673331-239b-41ac-a6ba-56a99a8758a7', 'JQ5lP74Cnrnetu4NwCn-Eic26zD9J3wZ9MaVCvJLF44', NULL, NULL, NULL, '"01a2cad1-852a-7291-9475-8290aa90be00"', '2026-12-31 06:37:38.467+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '90abb38f-b673-4ec6-9a14-218b8d34ed7f', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2cad1-8541-72a6-ac15-bf80e8bd27ce","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T06:37:38.496Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 06:37:38.501+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'ebecfd86-dbe2-4e74-a267-b0aa9d80bf6b', 'WTMfusa3YS8HvGE7_eCc6ajdLXdShL09pNcEwm1BymI', NULL, NULL, NULL, '[{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 06:37:38.558+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '89afdb2c-b9f3-4173-8b01-261ef409b05f', 'ycLLtxgNRDFn9ieSjxkfMXGeKzKYjrOCEmoLUUJSbII', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2cad1-8650-736d-9542-52d8585c5ac2","round":1,"label":"1","entrantIds":["01a2cad1-8579-7490-bac0-2e30ec45baf2","01a2cad1-857a-7732-aceb-3e639a9ab226","01a2cad1-857a-7732-aceb-402db9fb2fa3"],"matchId":null,"seats":[{"entrantId":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cad1-8650-736d-9542-56e98e68e5d0","round":1,"label":"2","entrantIds":["01a2cad1-857a-7732-aceb-35ad199a0ae1","01a2cad1-857a-7732-aceb-39b7d11a7f20","01a2cad1-857a-7732-aceb-46a6f9a851db"],"matchId":null,"seats":[{"entrantId":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 06:37:38.772+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '87eefc84-a2f9-460f-acf3-b79850ac6728', 'j3yr3R0cmn9OtvHJKMZAZr3R_SmVIAd4Fjtmm2GyI1o', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2cad1-8743-744b-a792-0ca62a0f77e6","round":1,"label":"1","entrantIds":["01a2cad1-872b-764f-942c-ae31254ec8e2","01a2cad1-872b-764f-942c-bb122e4f6f94"],"matchId":"01a2cad1-8743-744b-a792-16dcd87d1f64","seats":[{"entrantId":"01a2cad1-872b-764f-942c-ae31254ec8e2","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-872b-764f-942c-bb122e4f6f94","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cad1-8743-744b-a792-115d7b65da55","round":1,"label":"2","entrantIds":["01a2cad1-872b-764f-942c-b1330b5dfece","01a2cad1-872b-764f-942c-b68eab3fcf62"],"matchId":"01a2cad1-8743-744b-a792-19c69f17158c","seats":[{"entrantId":"01a2cad1-872b-764f-942c-b1330b5dfece","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-872b-764f-942c-b68eab3fcf62","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 06:37:39.021+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'a48aec3f-297d-4ddb-b2a1-3962325afc2f', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2cad1-8802-7046-b687-1938b26543c2","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T06:37:39.202Z","endedAt":null},"createdAt":"2026-12-31T06:37:39.202Z","closedAt":null}', '2026-12-31 06:37:39.198+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '99f76a37-3483-472e-a8c8-6a62cf6cfefa', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2cad1-8829-7470-a053-53edb0471e28"', '2026-12-31 06:37:39.237+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '4b0b9013-c754-43cf-9be2-0406bcfe0daf', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2cad1-8848-740c-b329-063166666894"', '2026-12-31 06:37:39.27+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', 'ad6f3de6-57e5-42a7-b9ae-db9876d13849', 'zgqRw3OnP2rQ0Aa4geG7GJ-iqTjTGRggurFTCADHSic', '01a2cad1-886b-7566-b005-156e6a7ed4da', 0, 1, NULL, '2026-12-31 06:37:39.311+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8848-740c-b329-063166666894', '786d622d-d59b-4b7e-8935-1fde0c925574', 'zgqRw3OnP2rQ0Aa4geG7GJ-iqTjTGRggurFTCADHSic', '01a2cad1-886b-7566-b005-156e6a7ed4da', 2, 3, NULL, '2026-12-31 06:37:39.337+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '6e216b94-d74d-4c55-9e9a-4279d8e237bc', 'dMxZ9bjO96L7D1tssxl0_IW8STK7x10hfR6WJLPRDwo', NULL, NULL, NULL, '{"id":"01a2cad1-8650-736d-9542-56e98e68e5d0","round":1,"label":"2","entrantIds":["01a2cad1-857a-7732-aceb-35ad199a0ae1","01a2cad1-857a-7732-aceb-39b7d11a7f20","01a2cad1-857a-7732-aceb-46a6f9a851db"],"matchId":null,"seats":[{"entrantId":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 06:37:38.829+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'ef2bb73c-4f9b-4fbd-bb5c-7cdf808ac7fe', 'EPqGI7tbFK-UrsBPsIdn0wbCySRO_-UzJUKusumvydI', NULL, NULL, NULL, '{"id":"01a2cad1-8650-736d-9542-52d8585c5ac2","round":1,"label":"1","entrantIds":["01a2cad1-8579-7490-bac0-2e30ec45baf2","01a2cad1-857a-7732-aceb-3e639a9ab226","01a2cad1-857a-7732-aceb-402db9fb2fa3"],"matchId":null,"seats":[{"entrantId":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 06:37:38.851+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '3c1b17f5-4885-46b9-9bfc-e3844bf1eb0d', 'oHUcoc-rU1PEnu9jj9fkEdgRRMPwRmVmx4gO-PHPUdQ', NULL, NULL, NULL, '{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2cad1-86b0-74e2-8595-3c2cec90d6b4","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 06:37:38.867+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'bf7c4369-88ff-4f23-bec8-3d13885e91ca', 'ycLLtxgNRDFn9ieSjxkfMXGeKzKYjrOCEmoLUUJSbII', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2cad1-86e4-741f-a513-294ee4a23d05","round":2,"label":"1","entrantIds":["01a2cad1-857a-7732-aceb-39b7d11a7f20","01a2cad1-857a-7732-aceb-46a6f9a851db","01a2cad1-8579-7490-bac0-2e30ec45baf2"],"matchId":null,"seats":[{"entrantId":"01a2cad1-857a-7732-aceb-39b7d11a7f20","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-46a6f9a851db","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-8579-7490-bac0-2e30ec45baf2","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2cad1-86e4-741f-a513-2f182c443a19","round":2,"label":"2","entrantIds":["01a2cad1-857a-7732-aceb-3e639a9ab226","01a2cad1-857a-7732-aceb-402db9fb2fa3","01a2cad1-857a-7732-aceb-35ad199a0ae1"],"matchId":null,"seats":[{"entrantId":"01a2cad1-857a-7732-aceb-3e639a9ab226","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-402db9fb2fa3","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2cad1-857a-7732-aceb-35ad199a0ae1","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 06:37:38.919+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'fa4640bc-ed9c-4403-85d2-39bcd24d3253', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2cad1-86fb-7201-aadb-1ca13c95df77","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T06:37:38.939Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 06:37:38.941+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '261dedb1-f36f-42c9-8c18-7c2a576138e4', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2cad1-8708-702b-9c5b-3a20138ff36e"', '2026-12-31 06:37:38.95+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '4948b1aa-01d4-4fdb-887c-174d43f385d7', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2cad1-8719-76a4-b820-274614046713"', '2026-12-31 06:37:38.967+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'd0b4c315-23b3-48a3-b573-a4a99bd51c4a', 'MxRy87FmUkpYaaHKnlT7KYzbCbH9Mul0KtDRyFb8VHg', '01a2cad1-8743-744b-a792-16dcd87d1f64', 1, 1, NULL, '2026-12-31 06:37:39.044+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '026fcd05-444d-4e14-a675-72f2ffa3a2a2', '9OSsXjHuoYi5wvWGfLKQdCApP7tlUDkFpDdC7LuCubA', '01a2cad1-8743-744b-a792-16dcd87d1f64', 2, 3, NULL, '2026-12-31 06:37:39.05+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'ba3d897e-4ca8-4767-9a67-051cf53345a6', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 4, 4, NULL, '2026-12-31 06:37:39.054+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'e2b376d9-3686-477d-beb3-a77dd5415062', 'P40uflVWCtq1AKGXfX2ioxhgNeniP3mKtjiMuEFn_4I', '01a2cad1-8743-744b-a792-16dcd87d1f64', 5, 5, NULL, '2026-12-31 06:37:39.058+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '37f944ec-0907-4d4d-9124-b4a7943e6204', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 7, 7, NULL, '2026-12-31 06:37:39.066+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '7ed5b8df-22c3-463c-b1bc-90fb57750071', 'END9Eqtq6wzWV2vZeeCKIeJTzz5s6XS5Vvuyw2qZJs8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 8, 8, NULL, '2026-12-31 06:37:39.07+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', 'c09d8e81-2750-4bc9-8990-5251b7207b0e', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 9, 9, NULL, '2026-12-31 06:37:39.075+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '40eaf5c7-18de-41c7-8df7-60f222086cd3', '7nlD1QEHDQuBr0alVcnU7dUV3bn9pwa1Ru0CvkG4tAU', '01a2cad1-8743-744b-a792-16dcd87d1f64', 10, 10, NULL, '2026-12-31 06:37:39.079+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '772841bc-13ae-4447-b85b-a42ea7a36aa3', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 11, 11, NULL, '2026-12-31 06:37:39.083+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', '1802c960-757b-4665-b475-0572010f2f1d', 'WuOnxnLdhFkX8PLNn5LKFkQ5tMSDLcTrpkf3eUANASM', '01a2cad1-886b-7566-b005-156e6a7ed4da', 4, 4, NULL, '2026-12-31 06:37:39.36+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8848-740c-b329-063166666894', '7cdfca11-e928-40c1-a0c4-a716113dcaa3', 'WuOnxnLdhFkX8PLNn5LKFkQ5tMSDLcTrpkf3eUANASM', '01a2cad1-886b-7566-b005-156e6a7ed4da', 5, 5, NULL, '2026-12-31 06:37:39.365+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', '6f349b76-76ec-47f0-9a49-d5927880b690', 'WuOnxnLdhFkX8PLNn5LKFkQ5tMSDLcTrpkf3eUANASM', '01a2cad1-886b-7566-b005-156e6a7ed4da', 6, 6, NULL, '2026-12-31 06:37:39.37+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'ced51e90-42fe-4f2e-9e93-f852a633be15', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 0, 0, NULL, '2026-12-31 06:37:40.7+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'b96a5b51-dcd9-4bf4-8392-5cc4c4253a9e', 'g_aY6SrJtkGURD4QUnX5dp-GE0p38CMzwAbLVM581w0', '01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 1, 1, NULL, '2026-12-31 06:37:40.71+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '36005ab1-bd10-48cf-96ef-6d3d206f00b9', 'lgijX9R0FL8phv_eprLwI-3gfjPayfhqShd7YBoKUhg', '01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 2, 3, NULL, '2026-12-31 06:37:40.72+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'retry-0', 'TR-tC-thbEy2ONl2hgnp1HZDw07QY_ehE4bjrIqI8Qo', '01a2cad1-8dd7-7229-bcd2-1c375f408e4e', 4, 4, NULL, '2026-12-31 06:37:40.736+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '5a14a82a-48c7-4350-a2d0-1b9aa378fa76', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2cad1-8f27-759c-ae63-997d9151e60a', 0, 0, NULL, '2026-12-31 06:37:41.033+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '6299fe25-9c5a-48bc-90d3-79970a1b43e6', '84dC13urMpQrW1If02OdNFOhD3DbZWXaQos8fSX4kvc', '01a2cad1-8f27-759c-ae63-997d9151e60a', 1, 1, NULL, '2026-12-31 06:37:41.037+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', 'be377279-c617-4e7a-9f7f-a2416ab4de7a', 'E2sFalRldxmeF37Hpb5fqAiwWbUqMYHj2v0O0WN0WrI', '01a2cad1-8f27-759c-ae63-997d9151e60a', 2, 3, NULL, '2026-12-31 06:37:41.042+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'ce2f776d-f364-49af-b26a-0469637983bd', '9buZXkAUVe9xXeGatv9fvI7nLup9itFxTJ0oUmNWuHM', '01a2cad1-8f27-759c-ae63-997d9151e60a', 4, 4, NULL, '2026-12-31 06:37:41.049+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '20d1621b-7135-4804-9ac4-8986af32b7f5', '9buZXkAUVe9xXeGatv9fvI7nLup9itFxTJ0oUmNWuHM', '01a2cad1-8f27-759c-ae63-997d9151e60a', 5, 5, NULL, '2026-12-31 06:37:41.054+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'aa1db07c-5392-499c-a269-a230c86d3d70', 'kJItHb8G-KWq0BWyX8ouZFvEfAwDXNX0WqJ0dQE3Ess', '01a2cad1-8f27-759c-ae63-997d9151e60a', 6, 6, NULL, '2026-12-31 06:37:41.059+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', '7b1aa385-278c-430c-b823-8c80a8833041', '9buZXkAUVe9xXeGatv9fvI7nLup9itFxTJ0oUmNWuHM', '01a2cad1-8f27-759c-ae63-997d9151e60a', 7, 7, NULL, '2026-12-31 06:37:41.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', 'a0a0b27b-f0d6-4a69-96d7-3107f822b2f9', '9buZXkAUVe9xXeGatv9fvI7nLup9itFxTJ0oUmNWuHM', '01a2cad1-8f27-759c-ae63-997d9151e60a', 8, 8, NULL, '2026-12-31 06:37:41.067+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', '0de04dbd-0c0e-4604-af4a-882ffd1925c1', '9buZXkAUVe9xXeGatv9fvI7nLup9itFxTJ0oUmNWuHM', '01a2cad1-8f27-759c-ae63-997d9151e60a', 9, 9, NULL, '2026-12-31 06:37:41.071+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '8c1a675e-8536-4ab8-a895-bfce40d6b9c1', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2cad1-8f54-75a3-9f98-80425555900f', 0, 0, NULL, '2026-12-31 06:37:41.079+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '7f6bbfc0-b7db-4ebe-b654-6ee160e09259', 'DLH4yubpUQBYKNHRz8oBLRFVPFb1qGfIf7pnVAgf7lw', '01a2cad1-8f54-75a3-9f98-80425555900f', 1, 1, NULL, '2026-12-31 06:37:41.085+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', '89fc81d4-a3c8-4e94-9fa1-d88fb0305cb8', 'R2CYOR7ci6OiMrkZHCwipDTA_YBI8r9sOiN8Znk2Kag', '01a2cad1-8f54-75a3-9f98-80425555900f', 2, 3, NULL, '2026-12-31 06:37:41.09+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'ff3184b6-cc4f-491c-8d41-39c0078222d2', 'kr3o1xEwtMIcr88F8s1gzAMjmCtnLbMD5ncfw8VKN1E', '01a2cad1-8f54-75a3-9f98-80425555900f', 4, 4, NULL, '2026-12-31 06:37:41.096+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'c0d95df8-9889-4d09-ba6a-e431aaecc329', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 0, 0, NULL, '2026-12-31 06:37:41.107+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '4e0269fd-e955-44bb-ac68-14de247cf78e', 'eveN-E7wj1-OXE_7ibmNPWd6paXfzp2qxbwJr3fK3ZM', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 1, 1, NULL, '2026-12-31 06:37:41.113+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'e3568b5a-4de2-4ba9-bdd3-8057459f4975', 'VaqOt4d7EwjeON_Z3SpeSqH-0cpIQTnzV7OrVEZP6No', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 2, 2, NULL, '2026-12-31 06:37:41.119+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'fdc72bf8-ca06-42dc-b68b-5b7ccac7b39b', 'fL1BrydjBsZlDfKbgbpbk_BbWMUq_sOQL7aSISJVVnI', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 3, 4, NULL, '2026-12-31 06:37:41.124+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'd47f2bb4-cca7-4711-a8ad-99c602639438', '5DuhrEO586bNSeirPoDNHMWXGFwb6W7WyI2cxcMSTts', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 5, 5, NULL, '2026-12-31 06:37:41.129+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'd7822f46-44e1-4bcf-9781-9a100c20cc00', 'Ax62YBSUKMLnSFuILRURwmH84uKvTfCI6QeI3h8xkHk', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 6, 6, NULL, '2026-12-31 06:37:41.133+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '49b015af-887e-4fc2-9427-0067df58cd90', '5DuhrEO586bNSeirPoDNHMWXGFwb6W7WyI2cxcMSTts', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 7, 7, NULL, '2026-12-31 06:37:41.137+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '71df71ed-9a0d-486a-bc5b-18e16181ae6b', 'gVCva64GicoFWCRAghUVZbOG4NvCJ_Yku5UlzuWL4fM', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 8, 8, NULL, '2026-12-31 06:37:41.14+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'cf8c7204-c9d4-4db5-aa5a-f8e0f7fd86e1', '5DuhrEO586bNSeirPoDNHMWXGFwb6W7WyI2cxcMSTts', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 9, 9, NULL, '2026-12-31 06:37:41.144+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'b7f5f13f-3f82-44ba-b001-7e113bbfeebb', '4N8EJGJ3bZDaOeRmw9l_fx_gBxrRzhsgaoT3wUupjq4', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 10, 10, NULL, '2026-12-31 06:37:41.147+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '9d57f696-f623-4385-ae4c-b4d138148644', 'dgW5GvALVZmFOulYgQxRjBIzDWIKP4rATzm1GTqgGn8', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', 11, 11, NULL, '2026-12-31 06:37:41.151+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '7de4caa0-8c1a-4a21-9c53-8a668a69de45', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 12, 12, NULL, '2026-12-31 06:37:39.087+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '26d5adf2-a517-46eb-8fdc-fd5da2acbfb2', '7nlD1QEHDQuBr0alVcnU7dUV3bn9pwa1Ru0CvkG4tAU', '01a2cad1-8743-744b-a792-16dcd87d1f64', 13, 13, NULL, '2026-12-31 06:37:39.091+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '7bb8a0ab-47ec-4218-a37f-8ff7a9934d9c', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 14, 14, NULL, '2026-12-31 06:37:39.096+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '128549f9-fb15-4a45-ab4c-41887a19987b', '7nlD1QEHDQuBr0alVcnU7dUV3bn9pwa1Ru0CvkG4tAU', '01a2cad1-8743-744b-a792-16dcd87d1f64', 15, 15, NULL, '2026-12-31 06:37:39.1+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'aaa63472-b485-4d19-8415-3b0aeaada2e5', '_ax8vaGLZeYnwXss9gyadZ70e7YNSedYawI_l5NtQmc', '01a2cad1-8743-744b-a792-16dcd87d1f64', 16, 16, NULL, '2026-12-31 06:37:39.104+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', 'b83d2ebf-d8f0-4e2b-b71f-5d68e0d1c95b', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 17, 17, NULL, '2026-12-31 06:37:39.108+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '445bdbe6-ad0c-4566-a17e-5c06cb1351ec', '3olMb38o785Um8yjG-BH9-fd2HPEqDjHJhArha5PNDs', '01a2cad1-8743-744b-a792-16dcd87d1f64', 18, 18, NULL, '2026-12-31 06:37:39.116+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '5cbaba19-b7e3-441b-b720-d65ba1554992', '_ax8vaGLZeYnwXss9gyadZ70e7YNSedYawI_l5NtQmc', '01a2cad1-8743-744b-a792-16dcd87d1f64', 19, 19, NULL, '2026-12-31 06:37:39.122+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'd94ca2bf-65a5-4a04-8633-e30bc8227fb2', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 20, 20, NULL, '2026-12-31 06:37:39.127+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '3a96345f-3f23-4e9f-af0e-49c761277618', 'P40uflVWCtq1AKGXfX2ioxhgNeniP3mKtjiMuEFn_4I', '01a2cad1-8743-744b-a792-16dcd87d1f64', 21, 21, NULL, '2026-12-31 06:37:39.131+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '2a67e4ce-1085-4b47-8d69-d5d114ce48d4', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 22, 22, NULL, '2026-12-31 06:37:39.135+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '278703b2-85dc-43d9-9ae0-593405580ad9', 'P40uflVWCtq1AKGXfX2ioxhgNeniP3mKtjiMuEFn_4I', '01a2cad1-8743-744b-a792-16dcd87d1f64', 23, 23, NULL, '2026-12-31 06:37:39.14+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'a4558909-7f81-44eb-a1fa-e1cc88568d52', '_ax8vaGLZeYnwXss9gyadZ70e7YNSedYawI_l5NtQmc', '01a2cad1-8743-744b-a792-16dcd87d1f64', 24, 24, NULL, '2026-12-31 06:37:39.144+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', 'd16e44ca-d081-45f4-86a8-2cbb1754a731', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 25, 25, NULL, '2026-12-31 06:37:39.149+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', 'd6d888b6-e068-4a4e-9401-bc1f32a8a918', '2QEkLI4GbvdmvpiOkUe198Sdf3DNaDwk8Idmfpl3NLY', '01a2cad1-8743-744b-a792-16dcd87d1f64', 26, 26, NULL, '2026-12-31 06:37:39.153+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8719-76a4-b820-274614046713', 'f514a6a3-b4a8-4bae-8df9-5c37d38d8a9c', '_ax8vaGLZeYnwXss9gyadZ70e7YNSedYawI_l5NtQmc', '01a2cad1-8743-744b-a792-16dcd87d1f64', 27, 27, NULL, '2026-12-31 06:37:39.157+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '331732c3-efa2-4dc8-9e64-23bf8c28dc59', '7LsyveJpjLj2zQpXyIMeaocafK0cu2joXnWjfZWJye8', '01a2cad1-8743-744b-a792-16dcd87d1f64', 28, 28, NULL, '2026-12-31 06:37:39.161+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '11b172b1-e218-4d4b-9ed6-792ad3b9fe80', 'KWyXpGhSqjmI00FyUzlWO74uYUkL7l2CJx0taQ-Xj1I', '01a2cad1-8743-744b-a792-16dcd87d1f64', 29, 29, NULL, '2026-12-31 06:37:39.165+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '1f1142ec-f270-4a47-98a7-9d885d6e241a', '_ax8vaGLZeYnwXss9gyadZ70e7YNSedYawI_l5NtQmc', '01a2cad1-8743-744b-a792-16dcd87d1f64', 30, 30, NULL, '2026-12-31 06:37:39.169+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '05c771b9-2893-420c-9344-1f9dc66d2856', 'MWvmyD6mCqsQgFg39-J_VHz7XluoEBYnSOGtUebzkmM', '01a2cad1-8743-744b-a792-19c69f17158c', 1, 1, NULL, '2026-12-31 06:37:39.174+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8708-702b-9c5b-3a20138ff36e', 'fb0c17be-fa87-4bb3-8956-c49ee24362fd', 'laurioQzUyYQ0ODMeUtHU4oxkcSIzVhdXnQc85CKmMI', '01a2cad1-8743-744b-a792-19c69f17158c', 2, 3, NULL, '2026-12-31 06:37:39.179+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '96e85931-56f9-4d3e-ae37-f3fb76102925', 'JrpudCY070-9Qj0T-sCqIKfOLsNMrpG19N4OiEzn23w', '01a2cad1-8743-744b-a792-19c69f17158c', 4, 4, NULL, '2026-12-31 06:37:39.184+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '19b44814-edb3-447a-8960-6b1dfb28479c', 'iOGfiAWlNWjEXV3sbU_sidow5zDjSJVydUGAwqBKhm0', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 0, 0, NULL, '2026-12-31 06:37:40.582+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '1dc0a47c-422a-4f82-904d-e3321f89b58b', 'FnN_LsI5ziCfwNg78o-YVMClpqbGw3GF9U5zTPX6mnY', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 1, 1, NULL, '2026-12-31 06:37:40.588+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '57b2aace-275c-437b-abbc-5e7a4eef2635', 'Ey-uoJM2TnNVarKqSMJYOtMpWIYXMx_2xQeXYhmLLJ0', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 2, 3, NULL, '2026-12-31 06:37:40.603+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '64979e40-08a8-45af-b3d0-9918f3d09350', '8ihX2iVNjLeIQuQ4ZnJGuAM2j32UFOZabPH_ZxYlpyE', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 4, 4, NULL, '2026-12-31 06:37:40.609+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'bf2390f1-4224-442c-b3b8-c6d3bc3ffde4', '8ihX2iVNjLeIQuQ4ZnJGuAM2j32UFOZabPH_ZxYlpyE', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 6, 6, NULL, '2026-12-31 06:37:40.629+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '20f3a09c-650a-46be-a68c-bc268a280026', '8ihX2iVNjLeIQuQ4ZnJGuAM2j32UFOZabPH_ZxYlpyE', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 8, 8, NULL, '2026-12-31 06:37:40.64+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '888f8815-5efd-442d-bfc6-5ff474387f16', '8ihX2iVNjLeIQuQ4ZnJGuAM2j32UFOZabPH_ZxYlpyE', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 10, 10, NULL, '2026-12-31 06:37:40.65+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'd2cad02f-fd20-40c8-8904-32bf1f08aeed', '8ihX2iVNjLeIQuQ4ZnJGuAM2j32UFOZabPH_ZxYlpyE', '01a2cad1-8d59-7448-8edb-2b1dedba4a41', 12, 12, NULL, '2026-12-31 06:37:40.663+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', '13d156e8-73c5-4657-9dcc-5efec7dfcaa1', 'zgqRw3OnP2rQ0Aa4geG7GJ-iqTjTGRggurFTCADHSic', '01a2cad1-892b-7779-b698-eaa7af9c04a4', 0, 1, NULL, '2026-12-31 06:37:39.502+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '80d515d9-3f72-4d31-8323-3d4cf7982c5e', '-wVCb8gy7hV2CgoGW8Glv5w8QqBBjAfCsfEqj8oJMYs', NULL, NULL, NULL, '{"id":"01a2cad1-8d4b-765e-b0eb-382967eb9088","name":"League","url":"http://127.0.0.1:35553","key":"Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc","thumbprint":"UZ2KJyqciW8x2dqp06xqVpXtdHPBWfipDa21yxRPm0c","isDefault":false,"createdAt":"2026-12-31T06:37:40.555Z","retiredAt":null}', '2026-12-31 06:37:40.553+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2cad1-8e04-738c-9ad1-65177c3fbd3e","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T06:37:40.740Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 06:37:40.741+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', 'fc6104b4-0967-4d1b-8684-20c9924f927c', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb"', '2026-12-31 06:37:40.995+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2cad1-7f9b-73c3-a483-4ca02933c969', '4088b74a-40fc-4699-96c0-3d4c9b727917', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2cad1-8f15-75e7-92d6-1e9cab4728ea"', '2026-12-31 06:37:41.011+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'yj2meJcYsezg3Agd', '2ccadedb090c62b22a8b44b8cf40b9ad', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.481+00', 'PLAYING', 6, 'ab06d03f635ab52b2390f80366df39b24aed28f8cd89dd2b70fa699bff003094', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"80fa98962e11919ed650914eee652d38ca60cf879662d056d676b3413ebfdda3","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,1,1,3,0]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-813b-73ab-b00e-b4fd01634e18","head":{"seq":6,"hash":"ab06d03f635ab52b2390f80366df39b24aed28f8cd89dd2b70fa699bff003094","at":"2026-12-31T06:37:37.549Z"},"status":"PLAYING","departed":[],"mix":"43cea82b99a2d624a8cdee639061ba247b4818795e923dea93e9fa0f198a59f7","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[500,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":500,"diceLeft":3},"zilches":[0,0],"opened":[true,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:37.549Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'FGlB8dZbyHZKxU5O', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'ship-captain-crew', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, '9ezulgv8rXCyBr7k', '25ceb1bbaede93aadfbf818473dbf3b0', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.563+00', 'PLAYING', 6, 'ccec084572086f3921a6c93fc4acecd4efceedb8beb9d7a3ba454c119ca30340', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"07fef12e3e22d24ea786451261aae512db2973f1d44ee41bed007f7d615f6e63","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,5,1,2,1,3]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-819b-7152-8a67-6e6ce8877cb9","head":{"seq":6,"hash":"ccec084572086f3921a6c93fc4acecd4efceedb8beb9d7a3ba454c119ca30340","at":"2026-12-31T06:37:37.603Z"},"status":"PLAYING","departed":[],"mix":"92c2268864c8f6209a36f9228795014c4e633b3f7ac590fcf45af4f46eafe446","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6],"dice":[1,6,2,2],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T06:37:37.603Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '-kRZeijSdJLiuio9', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'slam', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'gWrnv0CU8M2PkAQA', 'a2492df2f760e4f82416eca2b3729346', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.622+00', 'PLAYING', 6, 'd11d7cbecef01c10665f83d38c8c010f4d6daadc83552f11f333413c2251b513', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"1b41ac379be7a68175e6eefffcc0c12fbd4be502b204f8324de20ab8e36d4692","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,4,1,1,0,1]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-81d4-722c-a23b-ef1a5c64c960","head":{"seq":6,"hash":"d11d7cbecef01c10665f83d38c8c010f4d6daadc83552f11f333413c2251b513","at":"2026-12-31T06:37:37.654Z"},"status":"PLAYING","departed":[],"mix":"f11bf66ba8619fcc3e87b98440de443c70378c4ea4cc57d142f93ba8f7da4738","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[6,0],"places":[null,null],"ending":null,"state":{"slamNumber":2,"dice":[2,2,6],"rolledBy":0,"turnRolls":2,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T06:37:37.654Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'JKZ8ROyUAB7Pvv3j', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, '8d0E27b1g1mAlzlJ', 'e97146185dad8f85ffa7423ca3f082fb', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.671+00', 'FINISHED', 6, '22bfc31b836c6c867d85cdbe71829996e396978794e43fc2e090d3f25020aea9', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"4c1c27dc5862c84483c70b2dc41fb1f0e046f6e9c885be40bafa50ba5bfb0a84","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,4,4,3,3,5]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,4,2,1,1,2]}],"id":"01a2cad1-8205-76a6-ad17-437a2ea46781","head":{"seq":6,"hash":"22bfc31b836c6c867d85cdbe71829996e396978794e43fc2e090d3f25020aea9","at":"2026-12-31T06:37:37.724Z"},"status":"FINISHED","departed":[],"mix":"233e9ccdf21cb826c9e2a52216ebf478203daedee62ecb91ec7a6bc8b642f118","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[25,4],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":25,"place":1},{"seats":[1],"throwers":[1],"score":4,"place":2}],"lastThrow":{"seat":0,"inRing":[6,5,4],"outside":[2,1,6]}}},"waitingSince":"2026-12-31T06:37:37.724Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'vElDlS4z6Nmn9uxx', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'JQjPNzQuLzaQC9QF', 'e0845bb292fba14feca6e2a1a236bf9d', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.733+00', 'PLAYING', 5, '53914a9c4dbe79c8f9b30af3510c95921ae538c1399a87d0e99e3500476f9236', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"64ef238f3f1e08b7ef6bcb246dcd1de730743920244365162bd6418ebc787e1f","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,2,2,1,1,2]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[5,2,0,3,1,1]}],"id":"01a2cad1-8243-7279-ad38-070435ad77c6","head":{"seq":5,"hash":"53914a9c4dbe79c8f9b30af3510c95921ae538c1399a87d0e99e3500476f9236","at":"2026-12-31T06:37:37.751Z"},"status":"PLAYING","departed":[],"mix":"23dcb6fdf051afa2dc75626c44a69c645db8e9fcfd6d906d1adce2f054f587fe","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[8,14],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":8,"place":null},{"seats":[1],"throwers":[1],"score":14,"place":null}],"lastThrow":{"seat":1,"inRing":[1,4,5,4],"outside":[1,1]}}},"waitingSince":"2026-12-31T06:37:37.751Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '52MsxK8RQP_lvOHS', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'QdfwbWhZgSiQAy13', 'd6c328fcb2e9b2b07838edd65d1a927e', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.807+00', 'PLAYING', 4, 'dd3b340d69201f0f44a22a628b857a879fe165ac8a0cb2c5bbd0feb189b92cce', '2027-01-30 06:37:37.822+00', '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"e0fe7864c699fc657e0ebb2cb13b022da0faf2cebd05ba40bc63655cec03bf96","moveSeconds":2592000,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,0,2,2,1]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-828d-70a8-a4b1-aa436ecd129e","head":{"seq":4,"hash":"dd3b340d69201f0f44a22a628b857a879fe165ac8a0cb2c5bbd0feb189b92cce","at":"2026-12-31T06:37:37.822Z"},"status":"PLAYING","departed":[],"mix":"f8ce5790be4c932bd9287d2d7283ef75c16e11d4396d1fa3212324bc3391f26b","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,5,4,5,4,6],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:37.822Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'Qu7DIfrn66yqVjj7', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'whamee', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, '_8NelNfta4yncRh9', 'e304aa4cfa51f011948c95c8c3782508', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.761+00', 'PLAYING', 6, '526619f74652874d3e473aac95fa82b2bd60cfbfc287f7db8ed0990a624ffb51', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"d854954e46158f0b38e27dc274445f0bd29c7b377d95969d93a08c642f42625e","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,3,0,1,0]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,0,1,2,0,1]}],"id":"01a2cad1-8260-754e-9541-8dc561216701","head":{"seq":6,"hash":"526619f74652874d3e473aac95fa82b2bd60cfbfc287f7db8ed0990a624ffb51","at":"2026-12-31T06:37:37.793Z"},"status":"PLAYING","departed":[],"mix":"56173c194052ca737e808a6616dce85f5a434f6a920c7d02a3798b69334ad2e3","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[9,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,4,6,4,3],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":9,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T06:37:37.793Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'IODqsOuvPX9KA3vT', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'O1ISPizg__BkQjok', NULL, NULL, NULL, NULL, NULL, '2026-12-31 06:37:37.828+00', 'PLAYING', 6, 'da5bd8eac262a152d73a90e449e689f1d5dac897ff3abf4a840bc4c29c319edd', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-82a4-71c1-a3a9-2a178f2acbeb","head":{"seq":6,"hash":"da5bd8eac262a152d73a90e449e689f1d5dac897ff3abf4a840bc4c29c319edd","at":"2026-12-31T06:37:37.859Z"},"status":"PLAYING","departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:37.859Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'f2gk9JG_ayMhqVFu', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PUBLIC', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, NULL, '6c50ac24a0dd0ed4c1933ab663cb1f01', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.866+00', 'FINISHED', 7, 'df1164743972d77a94da82aedba10841c770c8c0f615adf3a016913c8a97bf30', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"390f2b2fb797194647c85164dad8e572f7c2c57a2563ac43c3926873fa817b81","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[3,9,3,5,1,3]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,3,2,3,4,0]}],"id":"01a2cad1-82c9-7799-a32c-550cc5278a12","head":{"seq":7,"hash":"df1164743972d77a94da82aedba10841c770c8c0f615adf3a016913c8a97bf30","at":"2026-12-31T06:37:38.370Z"},"status":"FINISHED","departed":[],"mix":"441d1b23affcc0dfe3da32a91af6c12c48b6f5588e99727e31fd77d7b5693ae5","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[29,9],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":29,"place":1},{"seats":[1],"throwers":[1],"score":9,"place":2}],"lastThrow":{"seat":0,"inRing":[4,2,2,2],"outside":[2,2]}}},"waitingSince":"2026-12-31T06:37:37.888Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'slam', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'Lip9Ra0TBWuuy6iy', 'a61848ca6f7fcc62e9f734e88a06d9ab', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.894+00', 'VOID', 5, '84b01261a873daaab5f204ba67f2e478f199fe4f49d2c12b49f527577ab49090', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"9fb2f81271215bf01c78a4a903c4201c285d373c81014e9b3d9ebb2b41399eee","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,0,0,0,0]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-82e5-723b-96f7-358b4afbef74","head":{"seq":5,"hash":"84b01261a873daaab5f204ba67f2e478f199fe4f49d2c12b49f527577ab49090","at":"2026-12-31T06:37:37.920Z"},"status":"VOID","departed":[],"mix":"e1bcb8de8c74b803e612feec8b647ecf968c5af8420d1d59efd166c79e3e1435","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":1,"dice":[1],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T06:37:37.909Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, 'EQZLdb9_yEyOFKeL', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8310-73bd-be36-895d0fec545d', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'WBUJ1k09X_nJiVGw', 'aac9fec8153ac4ce78e26b51f03e613f', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:37.937+00', 'LOBBY', 1, 'b307eb8bbbf49fccd88bd3f5da4f3677aa52632750dc487e3e4161a8fb39cbe8', '2027-01-01 06:37:37.946+00', '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"5c3a0b45fa4329829372fefafd2d7f3ef09cc78d699034f0ab4c9b4327d70b51","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-8310-73bd-be36-895d0fec545d","head":{"seq":1,"hash":"b307eb8bbbf49fccd88bd3f5da4f3677aa52632750dc487e3e4161a8fb39cbe8","at":"2026-12-31T06:37:37.946Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'oyq1HsHVpGj-LHAT', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'fcc648c6f1a18a5f047c64ebc1460561', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:39.014+00', 'FINISHED', 30, 'cd2c4c29bd1a6e1ec130bf4e72395e2da45409e9391acdcf6df9ed2f41d835d4', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":"01a2cad1-86fb-7201-aadb-1ca13c95df77","table":"01a2cad1-8743-744b-a792-0ca62a0f77e6","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"d14f61230d3324b16f4263713d3fdf164108c3633dd3c1d85bc660563f03622a","moveSeconds":null,"missedTurns":2,"players":["01a2cad1-80a4-721e-82cf-99498a462dfa","01a2cad1-8719-76a4-b820-274614046713"]},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[9,7,5,6,2,7]},{"player":"01a2cad1-8719-76a4-b820-274614046713","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[7,2,4,3,4,4]}],"id":"01a2cad1-8743-744b-a792-16dcd87d1f64","head":{"seq":30,"hash":"cd2c4c29bd1a6e1ec130bf4e72395e2da45409e9391acdcf6df9ed2f41d835d4","at":"2026-12-31T06:37:39.167Z"},"status":"FINISHED","departed":[],"mix":"ae31022c0dd5fbf78bf3ce3cd9a71bf9483bb3123654e2c16f765debb14c85c2","rollsUsed":12,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[1000,2050],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":1}},"waitingSince":"2026-12-31T06:37:39.167Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'gLPyEH_yMDWInsOt', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'bd3e4393cd4045655559d8411a2befb8', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:39.018+00', 'PLAYING', 4, '13df391ca923f734cb0b3b054849b816c68b2bcc7be8d659da15dd528d12b5e6', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":"01a2cad1-86fb-7201-aadb-1ca13c95df77","table":"01a2cad1-8743-744b-a792-115d7b65da55","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"09af779567a1237b41ab6bd39ff94176fc2d4ff37f5f5dd77e015d4b1fb51380","moveSeconds":null,"missedTurns":2,"players":["01a2cad1-80cc-70c7-9435-e10e8b202157","01a2cad1-8708-702b-9c5b-3a20138ff36e"]},"seats":[{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,1,0,1,1,0]},{"player":"01a2cad1-8708-702b-9c5b-3a20138ff36e","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-8743-744b-a792-19c69f17158c","head":{"seq":4,"hash":"13df391ca923f734cb0b3b054849b816c68b2bcc7be8d659da15dd528d12b5e6","at":"2026-12-31T06:37:39.182Z"},"status":"PLAYING","departed":[],"mix":"f620266b149a1edd3440ad920b0a8a0c7cdf213242560a9ff30e6f8d31e56558","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[4,2,5,1,1,1],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:39.182Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'HetYZ59CSmrzzhrE', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'MDTVs10xidv3v5ot', '70e4fb511f51947d4059e31fb1939a72', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:39.309+00', 'FINISHED', 6, '65187e3bad1ea08982545a9491cfeff006888fc262c414e6d12b0d9d9b7d86b3', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"916b7dc9bfa4bea58f4fcc31795656b3405437773fa6eea2c5cb4625102b93eb","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-8829-7470-a053-53edb0471e28","seedHash":null,"bot":null,"missed":0,"faces":[5,7,5,1,5,1]},{"player":"01a2cad1-8848-740c-b329-063166666894","seedHash":null,"bot":null,"missed":0,"faces":[1,2,2,4,1,2]}],"id":"01a2cad1-886b-7566-b005-156e6a7ed4da","head":{"seq":6,"hash":"65187e3bad1ea08982545a9491cfeff006888fc262c414e6d12b0d9d9b7d86b3","at":"2026-12-31T06:37:39.369Z"},"status":"FINISHED","departed":[],"mix":"234381de02e7f999d40dded061341b961e899c35d0de08be86ee8b66038703e5","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[36,2],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":36,"place":1},{"seats":[1],"throwers":[1],"score":2,"place":2}],"lastThrow":{"seat":0,"inRing":[1,5,6,3,1],"outside":[4]}}},"waitingSince":"2026-12-31T06:37:39.369Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2cad1-8802-7046-b687-1938b26543c2', 'UMxneRx85XsspXUf', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-892b-7779-b698-eaa7af9c04a4', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'puNOWeKSqoS6413b', '2b0cec78360bc926979c8eca64577a32', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:39.501+00', 'LOBBY', 1, '2ea0ae110f59cda6dfcf73c60f625dde639f962b8660ba83f0ec6792b3f0b2b0', '2027-01-01 06:37:39.501+00', '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"1adad1f178f23b432fd5bbbddcc3cc59386b4023261be9f81c90d59b4e44eb1d","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-8829-7470-a053-53edb0471e28","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-892b-7779-b698-eaa7af9c04a4","head":{"seq":1,"hash":"2ea0ae110f59cda6dfcf73c60f625dde639f962b8660ba83f0ec6792b3f0b2b0","at":"2026-12-31T06:37:39.501Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2cad1-8802-7046-b687-1938b26543c2', 'UaW_teqbZD4qgznn', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'snake-eyes', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'i-KsqBV7yBGuryR1', 'b358ca0144eafe7d13d134e79d7992a6', 'rollbook/2:j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:40.58+00', 'FINISHED', 13, '44e3829939f88d50cad10e6bbcf038b10189baabe5b698d6ccaccc5e54ef3912', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"dc4975941b1b4a556dfd307b005b889540f3b88eb72d340455dd00335f2e1829","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"xAAdilqw3LzwwhP8KXDw5wT7tRBfkh6EtRvAjvWm_a0","witnesses":[{"key":"Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc","commitment":"d1afc620cf685548eb144be93c918c2b06dfba6354a4c82bb16ae1b62148a09b"}]},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,11,5,5,6,5]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[4,2,4,3,4,7]}],"id":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","head":{"seq":13,"hash":"44e3829939f88d50cad10e6bbcf038b10189baabe5b698d6ccaccc5e54ef3912","at":"2026-12-31T06:37:40.668Z"},"status":"FINISHED","departed":[],"mix":"b3e5ebc58718539baa6aadb1f086bad479cc1cd89b683661c05f57b76ed439c5","rollsUsed":5,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[25,10],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":25,"place":1},{"seats":[1],"throwers":[1],"score":10,"place":2}],"lastThrow":{"seat":0,"inRing":[5,2,2],"outside":[2,6,3]}}},"waitingSince":"2026-12-31T06:37:40.668Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'X9vYcFy8LgvvX8jS', false, NULL, NULL, '{}', '{01a2cad1-8d4b-765e-b0eb-382967eb9088}');
INSERT INTO public."Match" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-80a4-721e-82cf-99498a462dfa', 2, NULL, true, 'ZvGKeajFMUvOxWBF', 'b98e443f49fb36bf52e0001d7e2bb208', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:40.698+00', 'PLAYING', 4, '8eefd6014ab09ac9e3fbf56b93193c2945c88a9b02c69184d41b2eca624c101e', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"22b1ce9a740b728ddf78c4e51e96461747467a9ebdd46e29423a44997c20e12e","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-80a4-721e-82cf-99498a462dfa","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,2,0,2,0]},{"player":"01a2cad1-80cc-70c7-9435-e10e8b202157","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-8dd7-7229-bcd2-1c375f408e4e","head":{"seq":4,"hash":"8eefd6014ab09ac9e3fbf56b93193c2945c88a9b02c69184d41b2eca624c101e","at":"2026-12-31T06:37:40.734Z"},"status":"PLAYING","departed":[],"mix":"22c976433ef41590c2b5f1385a26465a8a95c8afa51852dc7e29497850e28e6b","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,3,5,3,5,1],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:40.734Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'LV_gQ7TQzza3g0uX', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'ship-captain-crew', 'PRIVATE', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 2, NULL, true, 'rY_WJWTvM9oPZ6xl', '46ba2d9b437ba2a2afec4315bb9ab774', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:41.031+00', 'FINISHED', 9, 'f05653521aefc0ea55271bd514d069ef7b065e64ea3b9c88cccb0c85818e7c76', NULL, '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"621f7595794c18d0ee0235fb278eb74ff0ff48008301915f970acd6f24435061","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,1,0,4,3,1]},{"player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[1,4,1,3,1,4]}],"id":"01a2cad1-8f27-759c-ae63-997d9151e60a","head":{"seq":9,"hash":"f05653521aefc0ea55271bd514d069ef7b065e64ea3b9c88cccb0c85818e7c76","at":"2026-12-31T06:37:41.069Z"},"status":"FINISHED","departed":[],"mix":"fed3dc42ea967d9e27f70f2a5b7b22bf358bc628f716200de3dba28406a24b37","rollsUsed":5,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1,-1],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5,4],"dice":[2,5],"cargo":7},{"seat":1,"setAside":[6],"dice":[1,4,2,6],"cargo":null}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5,4],"dice":[2,5],"cargo":7},{"seat":1,"setAside":[6],"dice":[1,4,2,6],"cargo":null}],"winner":0},"potsWon":1,"chips":[1,-1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T06:37:41.069Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'TrIjuyjkqmTHloZ9', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'whamee', 'PRIVATE', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 2, NULL, true, 'sNR0580giiy_C-Zo', '620f9d79e8e666f6ce0b7aa3b365cecb', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:41.077+00', 'PLAYING', 4, 'd42a96c917c7474db70363e0409015dedd0ae4c60e131f58f1a0e1e1b3e01a0d', '2026-12-31 06:37:43.094+00', '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"32cc568a916a542f370882606816ee5d856353ae71daac9724366173bb978e31","moveSeconds":2,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,0,0,0,2,2]},{"player":"01a2cad1-8f15-75e7-92d6-1e9cab4728ea","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-8f54-75a3-9f98-80425555900f","head":{"seq":4,"hash":"d42a96c917c7474db70363e0409015dedd0ae4c60e131f58f1a0e1e1b3e01a0d","at":"2026-12-31T06:37:41.094Z"},"status":"PLAYING","departed":[],"mix":"d7931a837a40dceb9e8ef785861066cc82f299ff2487592d94154518115120a0","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,6,5,5,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T06:37:41.094Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'mQpqhMfmn2Z_UxZM', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'greedy', 'PRIVATE', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 3, NULL, true, 'ZzEty6JTctsXHvpl', 'd5978cc90415fd2412cc20df1e5cd619', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, NULL, NULL, '2026-12-31 06:37:41.105+00', 'PLAYING', 11, '7213638b407ab7956bb3639ef4cdd83ad4c744d91b54817194e561d6a46c47c1', '2026-12-31 06:37:41.149+00', '{"setup":{"app":"01a2cad1-7f96-716e-ae02-b0ce2ea566cd","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"8222fd90445c7ef013159a09ad293be1cfe9a521163b145afaf338f1d0625927","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2cad1-8f05-7445-8cca-76a9ecfc5bcb","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[3,2,2,2,1,4]},{"player":"01a2cad1-8f7e-75f6-9ba3-c6bc1c061328","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2cad1-8f83-707e-a44a-6f885eea09e4","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2cad1-8f6d-71a5-99d8-007eb5d1aec0","head":{"seq":11,"hash":"7213638b407ab7956bb3639ef4cdd83ad4c744d91b54817194e561d6a46c47c1","at":"2026-12-31T06:37:41.149Z"},"status":"PLAYING","departed":[],"mix":"35306d4b15b24d6def12d6f1d675444360e5778c076235ac4383fe1086993f7d","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[350,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":350,"diceLeft":2},"zilches":[0,0,0],"opened":[true,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T06:37:41.149Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'lZgM95j165Q7ZqxB', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-813b-73ab-b00e-b4fd01634e18', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-819b-7152-8a67-6e6ce8877cb9', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-81d4-722c-a23b-ef1a5c64c960', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8205-76a6-ad17-437a2ea46781', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8243-7279-ad38-070435ad77c6', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8260-754e-9541-8dc561216701', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-828d-70a8-a4b1-aa436ecd129e', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82a4-71c1-a3a9-2a178f2acbeb', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82e5-723b-96f7-358b4afbef74', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8310-73bd-be36-895d0fec545d', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-82c9-7799-a32c-550cc5278a12', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8743-744b-a792-16dcd87d1f64', '01a2cad1-8719-76a4-b820-274614046713', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8743-744b-a792-19c69f17158c', '01a2cad1-8708-702b-9c5b-3a20138ff36e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8829-7470-a053-53edb0471e28', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8848-740c-b329-063166666894', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-892b-7779-b698-eaa7af9c04a4', '01a2cad1-8829-7470-a053-53edb0471e28', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', '01a2cad1-80a4-721e-82cf-99498a462dfa', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8dd7-7229-bcd2-1c375f408e4e', '01a2cad1-80cc-70c7-9435-e10e8b202157', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8f27-759c-ae63-997d9151e60a', '01a2cad1-8f15-75e7-92d6-1e9cab4728ea', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8f54-75a3-9f98-80425555900f', '01a2cad1-8f15-75e7-92d6-1e9cab4728ea', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', '01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (71, 'match.started', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f27-759c-ae63-997d9151e60a', '{}', 0, '2026-12-31 06:37:41.042+00', '2026-12-31 06:37:41.042+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (72, 'match.turn', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f27-759c-ae63-997d9151e60a', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2cad1-8f05-7445-8cca-76a9ecfc5bcb", "tournamentId": null}', 0, '2026-12-31 06:37:41.042+00', '2026-12-31 06:37:41.042+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (73, 'match.turn', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f27-759c-ae63-997d9151e60a', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2cad1-8f15-75e7-92d6-1e9cab4728ea", "tournamentId": null}', 0, '2026-12-31 06:37:41.059+00', '2026-12-31 06:37:41.059+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (74, 'match.ended', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f27-759c-ae63-997d9151e60a', '{}', 0, '2026-12-31 06:37:41.071+00', '2026-12-31 06:37:41.071+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (75, 'match.started', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f54-75a3-9f98-80425555900f', '{}', 0, '2026-12-31 06:37:41.09+00', '2026-12-31 06:37:41.09+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (76, 'match.turn', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f54-75a3-9f98-80425555900f', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T06:37:43.089Z", "playerId": "01a2cad1-8f05-7445-8cca-76a9ecfc5bcb", "tournamentId": null}', 0, '2026-12-31 06:37:41.09+00', '2026-12-31 06:37:41.09+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (77, 'match.started', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', '{}', 0, '2026-12-31 06:37:41.124+00', '2026-12-31 06:37:41.124+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (78, 'match.turn', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', '01a2cad1-8f6d-71a5-99d8-007eb5d1aec0', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2cad1-8f05-7445-8cca-76a9ecfc5bcb", "tournamentId": null}', 0, '2026-12-31 06:37:41.124+00', '2026-12-31 06:37:41.124+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Zoë', 'Zoë', '2026-12-31 06:37:37.32+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'O’Brien', 'O’Brien', '2026-12-31 06:37:37.358+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-835b-7323-9e73-43b308f40999', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Erased player', NULL, '2026-12-31 06:37:38.012+00', '2026-12-31 06:37:38.101+00', '2026-12-31 06:37:38.037+00', false, NULL, '2026-12-31 06:37:43.101+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8708-702b-9c5b-3a20138ff36e', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Gus', 'Gus', '2026-12-31 06:37:38.953+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8719-76a4-b820-274614046713', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Hal', 'Hal', '2026-12-31 06:37:38.97+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Kit', 'Kit', '2026-12-31 06:37:39.242+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8848-740c-b329-063166666894', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Lu', 'Lu', '2026-12-31 06:37:39.273+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8f05-7445-8cca-76a9ecfc5bcb', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Ivy', 'Ivy', '2026-12-31 06:37:40.998+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2cad1-8f15-75e7-92d6-1e9cab4728ea', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Jo', 'Jo', '2026-12-31 06:37:41.015+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'slam', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'slam', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', 'snake-eyes', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 1, 1, 36, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{5,7,5,1,5,1}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-8848-740c-b329-063166666894', 'snake-eyes', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 1, 0, 2, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{1,2,2,4,1,2}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-80a4-721e-82cf-99498a462dfa', 'snake-eyes', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 3, 2, 25, 27.110072632802574, 7.582139379049059, 4.363654495655396, '{12,24,12,13,10,13}');
INSERT INTO public."PlayerRecord" VALUES ('01a2cad1-80cc-70c7-9435-e10e8b202157', 'snake-eyes', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 3, 1, 21, 22.889927367197426, 7.582139379049059, 0.14350923005024896, '{6,9,8,7,9,9}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('eeaae99d-ca85-465e-831d-f426132d318d', '2026-12-31 06:37:49.602+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('eeaae99d-ca85-465e-831d-f426132d318d', '28', 1, '{01a2cad1-8829-7470-a053-53edb0471e28}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2cad1-8802-7046-b687-1938b26543c2', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 06:37:39.202+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2cad1-8802-7046-b687-1938b26543c2', '01a2cad1-8829-7470-a053-53edb0471e28', '01a2cad1-892b-7779-b698-eaa7af9c04a4', true, 3.437685252509457, '2026-12-31 06:37:39.498+00', '2026-12-31 06:37:39.498+00');
INSERT INTO public."QueueSeat" VALUES ('01a2cad1-8802-7046-b687-1938b26543c2', '01a2cad1-8848-740c-b329-063166666894', '01a2cad1-886b-7566-b005-156e6a7ed4da', false, 0, '2026-12-31 06:37:39.332+00', '2026-12-31 06:37:39.332+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', '01a2cad1-8650-736d-9542-52d8585c5ac2', 3, '[{"place": null, "score": 0, "entrantId": "01a2cad1-8579-7490-bac0-2e30ec45baf2"}, {"place": null, "score": 1000, "entrantId": "01a2cad1-857a-7732-aceb-3e639a9ab226"}, {"place": null, "score": 2000, "entrantId": "01a2cad1-857a-7732-aceb-402db9fb2fa3"}]', 'ORGANISER', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.802+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', '01a2cad1-8650-736d-9542-56e98e68e5d0', 4, '[{"place": null, "score": 50, "entrantId": "01a2cad1-857a-7732-aceb-35ad199a0ae1"}, {"place": null, "score": 1050, "entrantId": "01a2cad1-857a-7732-aceb-39b7d11a7f20"}, {"place": null, "score": 2050, "entrantId": "01a2cad1-857a-7732-aceb-46a6f9a851db"}]', 'ORGANISER', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.825+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', '01a2cad1-8650-736d-9542-52d8585c5ac2', 5, '[{"place": null, "score": 100, "entrantId": "01a2cad1-8579-7490-bac0-2e30ec45baf2"}, {"place": null, "score": 1100, "entrantId": "01a2cad1-857a-7732-aceb-3e639a9ab226"}, {"place": null, "score": 2100, "entrantId": "01a2cad1-857a-7732-aceb-402db9fb2fa3"}]', 'ORGANISER', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.842+00');
INSERT INTO public."ResultVersion" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', '01a2cad1-8743-744b-a792-0ca62a0f77e6', 3, '[{"place": 2, "score": 1000, "entrantId": "01a2cad1-872b-764f-942c-ae31254ec8e2"}, {"place": 1, "score": 2050, "entrantId": "01a2cad1-872b-764f-942c-bb122e4f6f94"}]', 'MATCH', NULL, '2026-12-31 06:37:39.248+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2cad1-8802-7046-b687-1f08d87484d5', '01a2cad1-8802-7046-b687-1938b26543c2', 1, 'Season 1', '2026-12-31 06:37:39.202+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8802-7046-b687-1f08d87484d5');
INSERT INTO public."SeasonMatch" VALUES ('01a2cad1-892b-7779-b698-eaa7af9c04a4', '01a2cad1-8802-7046-b687-1f08d87484d5');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2cad1-8829-7470-a053-53edb0471e28', '01a2cad1-8802-7046-b687-1f08d87484d5', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 1, 1, 36, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{5,7,5,1,5,1}');
INSERT INTO public."SeasonRecord" VALUES ('01a2cad1-8848-740c-b329-063166666894', '01a2cad1-8802-7046-b687-1f08d87484d5', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 1, 0, 2, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{1,2,2,4,1,2}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8829-7470-a053-53edb0471e28', '01a2cad1-8802-7046-b687-1f08d87484d5', 1, 36, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2cad1-886b-7566-b005-156e6a7ed4da', '01a2cad1-8848-740c-b329-063166666894', '01a2cad1-8802-7046-b687-1f08d87484d5', 2, 2, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', 'xAAdilqw3LzwwhP8KXDw5wT7tRBfkh6EtRvAjvWm_a0', '2026-12-31 06:37:36.817+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('097e5f2b23a1267cbfe488a7213b98f6a1be9fd058da39eaf322ea338fbbdc40', '083db1a7eb4c56def5884d5c453643aa8d90b349acac20bb40b1d96df42c98f7', '2027-01-01 06:37:38.264+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 06:37:38.496+00', '2026-12-31 06:37:38.885+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 06:37:38.939+00', '2026-12-31 06:37:39.248+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2cad1-8e04-738c-9ad1-65177c3fbd3e', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 06:37:40.74+00', '2026-12-31 06:37:40.74+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 1, '{"{01a2cad1-8579-7490-bac0-2e30ec45baf2} was entered.","{01a2cad1-857a-7732-aceb-35ad199a0ae1} was entered.","{01a2cad1-857a-7732-aceb-39b7d11a7f20} was entered.","{01a2cad1-857a-7732-aceb-3e639a9ab226} was entered.","{01a2cad1-857a-7732-aceb-402db9fb2fa3} was entered.","{01a2cad1-857a-7732-aceb-46a6f9a851db} was entered."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.55+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2cad1-8579-7490-bac0-2e30ec45baf2}, {01a2cad1-857a-7732-aceb-3e639a9ab226}, {01a2cad1-857a-7732-aceb-402db9fb2fa3}.","Round 1, table 2 seats {01a2cad1-857a-7732-aceb-35ad199a0ae1}, {01a2cad1-857a-7732-aceb-39b7d11a7f20}, {01a2cad1-857a-7732-aceb-46a6f9a851db}."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.589+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 3, '{"Round 1, table 1 has the result {01a2cad1-8579-7490-bac0-2e30ec45baf2} 0, {01a2cad1-857a-7732-aceb-3e639a9ab226} 1000, {01a2cad1-857a-7732-aceb-402db9fb2fa3} 2000."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.802+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 4, '{"Round 1, table 2 has the result {01a2cad1-857a-7732-aceb-35ad199a0ae1} 50, {01a2cad1-857a-7732-aceb-39b7d11a7f20} 1050, {01a2cad1-857a-7732-aceb-46a6f9a851db} 2050."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.825+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 5, '{"Round 1, table 1 was corrected: {01a2cad1-8579-7490-bac0-2e30ec45baf2} from 0 to 100, {01a2cad1-857a-7732-aceb-3e639a9ab226} from 1000 to 1100, {01a2cad1-857a-7732-aceb-402db9fb2fa3} from 2000 to 2100."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.842+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 6, '{"{01a2cad1-8579-7490-bac0-2e30ec45baf2} has a penalty of 1{+01a2cad1-86b1-7396-9861-66afd22417da}."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.864+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2cad1-857a-7732-aceb-39b7d11a7f20}, {01a2cad1-857a-7732-aceb-46a6f9a851db}, {01a2cad1-8579-7490-bac0-2e30ec45baf2}.","Round 2, table 2 seats {01a2cad1-857a-7732-aceb-3e639a9ab226}, {01a2cad1-857a-7732-aceb-402db9fb2fa3}, {01a2cad1-857a-7732-aceb-35ad199a0ae1}."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.885+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', 1, '{"{01a2cad1-872b-764f-942c-ae31254ec8e2} was entered.","{01a2cad1-872b-764f-942c-b1330b5dfece} was entered.","{01a2cad1-872b-764f-942c-b68eab3fcf62} was entered.","{01a2cad1-872b-764f-942c-bb122e4f6f94} was entered."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:38.984+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2cad1-872b-764f-942c-ae31254ec8e2}, {01a2cad1-872b-764f-942c-bb122e4f6f94}.","Round 1, table 2 seats {01a2cad1-872b-764f-942c-b1330b5dfece}, {01a2cad1-872b-764f-942c-b68eab3fcf62}."}', '01a2cad1-7f9b-73c3-a483-4ca02933c969', '2026-12-31 06:37:39.009+00');
INSERT INTO public."TournamentChange" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', 3, '{"Round 1, table 1 has the result {01a2cad1-872b-764f-942c-ae31254ec8e2} 1000 (place 2), {01a2cad1-872b-764f-942c-bb122e4f6f94} 2050 (place 1)."}', NULL, '2026-12-31 06:37:39.248+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2cad1-86fb-7201-aadb-1ca13c95df77', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2cad1-8650-736d-9542-56e98e68e5d0', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 1, 2, '2', '{01a2cad1-857a-7732-aceb-35ad199a0ae1,01a2cad1-857a-7732-aceb-39b7d11a7f20,01a2cad1-857a-7732-aceb-46a6f9a851db}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2cad1-857a-7732-aceb-35ad199a0ae1"}, {"place": null, "score": 1050, "entrantId": "01a2cad1-857a-7732-aceb-39b7d11a7f20"}, {"place": null, "score": 2050, "entrantId": "01a2cad1-857a-7732-aceb-46a6f9a851db"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cad1-8650-736d-9542-52d8585c5ac2', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 1, 1, '1', '{01a2cad1-8579-7490-bac0-2e30ec45baf2,01a2cad1-857a-7732-aceb-3e639a9ab226,01a2cad1-857a-7732-aceb-402db9fb2fa3}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2cad1-8579-7490-bac0-2e30ec45baf2"}, {"place": null, "score": 1100, "entrantId": "01a2cad1-857a-7732-aceb-3e639a9ab226"}, {"place": null, "score": 2100, "entrantId": "01a2cad1-857a-7732-aceb-402db9fb2fa3"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cad1-86e4-741f-a513-294ee4a23d05', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 2, 6, '1', '{01a2cad1-857a-7732-aceb-39b7d11a7f20,01a2cad1-857a-7732-aceb-46a6f9a851db,01a2cad1-8579-7490-bac0-2e30ec45baf2}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cad1-86e4-741f-a513-2f182c443a19', '01a2cad1-8541-72a6-ac15-bf80e8bd27ce', 2, 7, '2', '{01a2cad1-857a-7732-aceb-3e639a9ab226,01a2cad1-857a-7732-aceb-402db9fb2fa3,01a2cad1-857a-7732-aceb-35ad199a0ae1}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cad1-8743-744b-a792-115d7b65da55', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 1, 9, '2', '{01a2cad1-872b-764f-942c-b1330b5dfece,01a2cad1-872b-764f-942c-b68eab3fcf62}', '01a2cad1-8743-744b-a792-19c69f17158c', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2cad1-8743-744b-a792-0ca62a0f77e6', '01a2cad1-86fb-7201-aadb-1ca13c95df77', 1, 8, '1', '{01a2cad1-872b-764f-942c-ae31254ec8e2,01a2cad1-872b-764f-942c-bb122e4f6f94}', '01a2cad1-8743-744b-a792-16dcd87d1f64', NULL, '[{"place": 2, "score": 1000, "entrantId": "01a2cad1-872b-764f-942c-ae31254ec8e2"}, {"place": 1, "score": 2050, "entrantId": "01a2cad1-872b-764f-942c-bb122e4f6f94"}]', 'MATCH', '{}', 30, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2cad1-80e2-7671-85dd-2e3c1577e9fc', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'http://127.0.0.1:37383/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', '/pgAEv+c4HmiOBsmwrybCih6RTLBlr0Ob4mz75JqWmyBtcU9Exk2fjzPhA4dj3IqoXyKnxBYGVkyCtJV', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', '2026-12-31 06:37:37.381+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8314-72b3-9f25-56fc1b39c85b', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:37.727Z","data":{"matchId":"01a2cad1-8205-76a6-ad17-437a2ea46781","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","score":25,"place":1},{"seat":1,"playerId":"01a2cad1-80cc-70c7-9435-e10e8b202157","score":4,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:38.083+00', 200, NULL, '2026-12-31 06:37:37.909+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8315-76eb-9366-3da602ae303f', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:37.889Z","data":{"matchId":"01a2cad1-82c9-7799-a32c-550cc5278a12","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","score":29,"place":1},{"seat":1,"playerId":"01a2cad1-80cc-70c7-9435-e10e8b202157","score":9,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:38.083+00', 200, NULL, '2026-12-31 06:37:37.909+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-847a-709a-a83a-113156320a80', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:37.922Z","data":{"matchId":"01a2cad1-82e5-723b-96f7-358b4afbef74","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","score":0,"place":null},{"seat":1,"playerId":"01a2cad1-80cc-70c7-9435-e10e8b202157","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:38.52+00', 200, NULL, '2026-12-31 06:37:38.258+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8594-7228-a5bc-f834cfe7f94b', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T06:37:38.347Z","data":{"disputeId":"01a2cad1-84a4-7329-8b25-a16c5954f1a1","seq":4,"roll":1,"matchId":"01a2cad1-82c9-7799-a32c-550cc5278a12"}}', 'PENDING', 1, 1, '2026-12-31 06:37:43.822+00', '2026-12-31 06:37:38.781+00', 500, 'the receiver answered 500', '2026-12-31 06:37:38.573+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8594-7228-a5bc-fd8fea595541', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T06:37:38.383Z","data":{"disputeId":"01a2cad1-84a4-7329-8b25-a16c5954f1a1","remedy":"AMEND","matchId":"01a2cad1-82c9-7799-a32c-550cc5278a12","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:38.781+00', 200, NULL, '2026-12-31 06:37:38.573+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8594-7228-a5bd-0287f4db23d9', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T06:37:38.478Z","data":{"disputeId":"01a2cad1-852a-7291-9475-8290aa90be00","seq":4,"roll":1,"matchId":"01a2cad1-813b-73ab-b00e-b4fd01634e18"}}', 'PENDING', 1, 1, '2026-12-31 06:37:44.115+00', '2026-12-31 06:37:38.781+00', 500, 'the receiver answered 500', '2026-12-31 06:37:38.573+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8823-70de-bf94-ae2385937a79', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:39.169Z","data":{"matchId":"01a2cad1-8743-744b-a792-16dcd87d1f64","game":"greedy","tournamentId":"01a2cad1-86fb-7201-aadb-1ca13c95df77","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","score":1000,"place":2},{"seat":1,"playerId":"01a2cad1-8719-76a4-b820-274614046713","score":2050,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:39.291+00', 200, NULL, '2026-12-31 06:37:39.215+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-890e-7627-851a-d66d94852791', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:39.370Z","data":{"matchId":"01a2cad1-886b-7566-b005-156e6a7ed4da","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cad1-8829-7470-a053-53edb0471e28","score":36,"place":1},{"seat":1,"playerId":"01a2cad1-8848-740c-b329-063166666894","score":2,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:39.546+00', 200, NULL, '2026-12-31 06:37:39.461+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2cad1-8dee-7019-9952-ec4c893710d1', '01a2cad1-80e2-7671-85dd-2e3c1577e9fc', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T06:37:40.669Z","data":{"matchId":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2cad1-80a4-721e-82cf-99498a462dfa","score":25,"place":1},{"seat":1,"playerId":"01a2cad1-80cc-70c7-9435-e10e8b202157","score":10,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 06:37:40.806+00', 200, NULL, '2026-12-31 06:37:40.693+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2cad1-8d4b-765e-b0eb-382967eb9088', '01a2cad1-7f96-716e-ae02-b0ce2ea566cd', 'League', 'http://127.0.0.1:35553', 'Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc', '8S9sV4+a+lTn47/kWuU1vyM/UHSOT1FTz8BJSz+k8ZIwuRVj1DCp6RBOK3kygZsuy0zB0AC7Holm5F0yPqX8+vKOxszgHQdW01ss', 'j1O3UePiKOXeasaG0xHfoJoofHN85PZrJaOx8Gl2R6I', NULL, '2026-12-31 06:37:40.555+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', '01a2cad1-8d4b-765e-b0eb-382967eb9088', 'eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTMsImhhc2giOiI0NGUzODI5OTM5Zjg4ZDUwY2FkMTBlNmJiY2YwMzhiMTAxODliYWFiZTViNjk4ZDZjY2FjY2M1ZTU0ZWYzOTEyIn0.So6xqymxJo0OLWEF5KaEjxskWZGFQUbnUB8fP5UL5gZs3AT1Dc3wBNcB91B-ZhDBWHe4tH-SSjvfD7EaV7vNDQ', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2cad1-8d38-75ad-a2bc-3c2fe3475624', 1, 'xAAdilqw3LzwwhP8KXDw5wT7tRBfkh6EtRvAjvWm_a0', 'Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc', 'eff348d7564a26ed3fe6698cb97ba80d', '2dd5a6a9612fc5a6d3aca02b1c986b0d97e6d10fbdf27cde58f674086e80a9d3', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2cad1-8d59-7448-8edb-2b1dedba4a41', 672, 'xAAdilqw3LzwwhP8KXDw5wT7tRBfkh6EtRvAjvWm_a0', 'Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc', 'b6a52701d79846bdb2062746a076aa09', 'd1afc620cf685548eb144be93c918c2b06dfba6354a4c82bb16ae1b62148a09b', 5, true, false, 13, '44e3829939f88d50cad10e6bbcf038b10189baabe5b698d6ccaccc5e54ef3912', '{"at":"2026-12-31T06:37:40.668Z","by":"PLAYER","end":{"nextLink":"a5c22ba378143d5fe20e4802a271243431299614b07cefd88b63560bf1cd311d","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[5,2,2],"points":9,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2cad1-8d59-7448-8edb-2b1dedba4a41","move":"roll","prev":"1c69096aa7cd526b6738937c0d40bf83dc92162bad25e5d637ca8ff8471458c9","roll":{"dice":[5,2,2,2,6,3,2,3,2,6,5,5],"link":"8f194f6a06fa679893d28aa4f1ffb110435ccb5e26861cc23e539868e388c42a","n":5,"witnesses":[{"link":"011fdfdf6eb291bc4f43ba68527f064555ca42c483a0f0d074a969cdadfa1a4c","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTIsImhhc2giOiIxYzY5MDk2YWE3Y2Q1MjZiNjczODkzN2MwZDQwYmY4M2RjOTIxNjJiYWQyNWU1ZDYzN2NhOGZmODQ3MTQ1OGM5In0.Q-DnTnzbtMB9bnNBjHQ8Ebk_hh7eLcZgmI2MrCDj9etioWfJfW_nl9o2RaEN3PkV0KCeUF4Un5SA0OPpmY10CA"}]},"scores":[25,10],"seat":0,"seq":13,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6IlVaMktKeXFjaVc4eDJkcXAwNnhxVnBYdGRIUEJXZmlwRGEyMXl4UlBtMGMifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTMsImhhc2giOiI0NGUzODI5OTM5Zjg4ZDUwY2FkMTBlNmJiY2YwMzhiMTAxODliYWFiZTViNjk4ZDZjY2FjY2M1ZTU0ZWYzOTEyIn0.So6xqymxJo0OLWEF5KaEjxskWZGFQUbnUB8fP5UL5gZs3AT1Dc3wBNcB91B-ZhDBWHe4tH-SSjvfD7EaV7vNDQ', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImoxTzNVZVBpS09YZWFzYUcweEhmb0pvb2ZITjg1UFpySmFPeDhHbDJSNkkifQ.eyJtYXRjaCI6IjAxYTJjYWQxLThkNTktNzQ0OC04ZWRiLTJiMWRlZGJhNGE0MSIsInNlcSI6MTMsImhhc2giOiI0NGUzODI5OTM5Zjg4ZDUwY2FkMTBlNmJiY2YwMzhiMTAxODliYWFiZTViNjk4ZDZjY2FjY2M1ZTU0ZWYzOTEyIn0.Fq5jQNry6IQbmItA3NUt9zChy8031uVVqt320vqHOfXZ8HosPZVRJdHmr8Foswo0y-PXiivH3leyqAptQH47Dw');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('Sk_O_3gv3aUegy_k2oT7JfQ8sK6qQ4kWARHmVkcYalc', '2026-12-31 06:37:37.256+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, 'b1a0d81d29f7fd8f4b1f9d6f33f025c30d272fefd3a21ff215e9fd2d2daca3d1');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('4a17b105-e536-412f-91b5-eddfb7beb6e5', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 06:37:36.301117+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4d8b6d9f-c423-4047-8f26-93c0e14822b6', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 06:37:36.301117+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('28ab7c5e-fd97-4137-acab-97bf788008d4', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 06:37:36.301117+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1ccefca2-3b3d-459e-840a-58248bb03d4c', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 06:37:36.301117+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('afe0475d-2327-4b4f-a4ef-e3c8eb3fc7ae', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 06:37:36.301117+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('21d8e208-dd8b-4571-8d44-22ac59b26ffb', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 06:37:36.301117+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('0eddc8b2-0e95-4e32-8681-4fc7ec91618e', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 06:37:36.301117+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('63d6dd77-bf6c-49fa-93fc-12dd94b53fed', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 06:37:36.301117+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('fc3136dd-a9f8-44eb-bcbe-9b41d0f513d1', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 06:37:36.301117+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('e61758c2-3bbe-403d-9825-df366504593b', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 06:37:36.301117+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);
INSERT INTO public._prisma_migrations VALUES ('ece67b3e-bf57-4d78-a6ca-a3401db51d63', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 06:37:36.301117+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 06:37:36.301117+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 11, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 78, true);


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


