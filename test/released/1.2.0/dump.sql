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

INSERT INTO public."ApiKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-31 22:39:42.929+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce42-535e-718b-bad2-e5adefe79b5f', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'PUBLISHABLE', 'Publishable key', 'rb_pk_363498c76e8f2cddd0e90222f1e25cb6d47d813b72de27f6', '2026-12-31 22:39:42.943+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce42-569a-76ae-a165-2f881bee1e60', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'REFEREE', 'Unnamed', NULL, '2026-12-31 22:39:43.771+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ce42-56be-76cf-ba81-93133aed8e97', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'AUDITOR', 'Unnamed', NULL, '2026-12-31 22:39:43.807+00', '2026-12-31 22:39:43.817+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2ce42-5348-72f3-8749-4cb55e8afb61', 'First app', '{}', '2026-12-31 22:39:42.923+00', false, NULL);


--
-- Data for Name: BanKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."BanKey" VALUES ('01a2ce42-5348-72f3-8749-4cb55e8afb61', 'RLxvtAnY0dEadQyCUI+avX8nvtx4jlkUBS6UvrbsID5e7ES7vrK0GEXh37Cjbciwleg+nAcpiLDoNbyP', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', '01a2ce42-544a-774b-ad32-39997c8943cf', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', '01a2ce42-544a-774b-ad32-39997c8943cf', 'snake-eyes', 2, 7, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'snake-eyes', 1, 21, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a46-7383-ab74-0c2f2c822497', 'snake-eyes', 1, 21, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a5a-77d8-9e50-dc4830208ab4', 'snake-eyes', 2, 18, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-544a-774b-ad32-39997c8943cf', 'snake-eyes', 2, 16, 22.364610506859503, 8.06590141354368, 20.343702511473843, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'snake-eyes', 1, 30, 27.635389493140497, 8.06590141354368, 29.656297488526157, 7.82288719288111);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('893d5ec1d52655a7093ac3439dccc71b9ce0fd9ee952144b9adf889f09cb5a94', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', NULL);
INSERT INTO public."Credential" VALUES ('8e350a89ba93ac4e9f452eb185231d5308a69dcf6a6c846a717c291270f83f59', '01a2ce42-535e-718b-bad2-e5adefe79b5f', NULL);
INSERT INTO public."Credential" VALUES ('18898e0ddec26666029e36bbb3d3cd96fc85114912b7724bd5a8de297d493129', NULL, '01a2ce42-544a-774b-ad32-39997c8943cf');
INSERT INTO public."Credential" VALUES ('ba0cd4a5071eaae2650e2fa08d10c9bc5782496f50c100e51c53f5ef6f98ba76', NULL, '01a2ce42-5480-734f-9eb9-af6355e8ef21');
INSERT INTO public."Credential" VALUES ('dfcf3220c8c49850083bbbb781b8ec6a83bce49496790fc1cd8b4a4fc711cb42', '01a2ce42-569a-76ae-a165-2f881bee1e60', NULL);
INSERT INTO public."Credential" VALUES ('e78e3d6a03d4c027e8770ed2314caae01dccdaa6077930607f4272f4d8bcdc14', '01a2ce42-56be-76cf-ba81-93133aed8e97', NULL);
INSERT INTO public."Credential" VALUES ('6ee5e302c2fa5514bb152f9c70e679f3e054e4c7be3a287c935931b2efe76f11', NULL, '01a2ce42-597c-743b-b8ae-776e67876bc0');
INSERT INTO public."Credential" VALUES ('a5baed78c7a0f484f1ea2d1f2b6cb475a6c6805c83980acd3c458b27a14d3287', NULL, '01a2ce42-598a-7245-955c-4abb905b1aab');
INSERT INTO public."Credential" VALUES ('68fcb018b0be2ac60e8b34bb1c63f7e8d12ab7facc8dcb047ff118dc2cd9902d', NULL, '01a2ce42-5a46-7383-ab74-0c2f2c822497');
INSERT INTO public."Credential" VALUES ('b049fc176e251f2479522a56d0060dbede7b7edb2ea3362b2dc0084fd4b3c57d', NULL, '01a2ce42-5a5a-77d8-9e50-dc4830208ab4');
INSERT INTO public."Credential" VALUES ('1bf63b8a76554dc049e666497ade99aaacaaed3bb275ffb34362784612019cdc', NULL, '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4');
INSERT INTO public."Credential" VALUES ('74dd9e9dcca3fea395802c96c40bdefd03a284ed140113912268eef4dfef7676', NULL, '01a2ce42-61e5-7316-a908-c91f7bb03f95');


--
-- Data for Name: DeadlineWatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."DeadlineWatch" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', '2027-01-29 22:39:43.642+00', NULL);
INSERT INTO public."DeadlineWatch" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', '2026-12-31 22:39:46.482+00', NULL);


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2ce42-5755-75cb-a79b-eb1e4485d0c8', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 'snake-eyes', 4, 1, '01a2ce42-544a-774b-ad32-39997c8943cf', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (1-3-1-1-3-1-1-5-1-1-1-2) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[1,3,1,1,3,1,1,5,1,1,1,2],"recomputedDice":[1,3,1,1,3,1,1,5,1,1,1,2],"scoresBefore":[0,0],"scoresAfter":[7,0],"warnings":[],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":2},{"key":null,"signed":0,"unsigned":1}],"chance":{"faces":0.0000027287983285068326,"outcome":null},"nearby":[{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":0,"prev":null,"at":"2026-12-31T22:39:43.692Z","type":"created","app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"84f0bd89d5c4f858f2ac0f457ff4a05c1a913a4b9fa0c5a04628c55bed59eab8","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":1,"prev":"e54c7c30f341ea3bc28a3a6febc1e3b5801e21e1cc925f64cda58a4994ca3c8e","at":"2026-12-31T22:39:43.700Z","type":"joined","player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":2,"prev":"e596eed4246efefea214c9c3663cbe950c6e14346647fc5316441179fde8ca34","at":"2026-12-31T22:39:43.706Z","type":"joined","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":3,"prev":"3e53a05b2d321af2b29f27ac94766dd07d5f3030a493f4a56b32b4f3f18a7a57","at":"2026-12-31T22:39:43.706Z","type":"started","seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":4,"prev":"2d655e9676a86c7ab0d12e892ae1d5613d1f1d29fb5337feebf27704a5fc1146","at":"2026-12-31T22:39:43.711Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[1,1,1,3,1],"points":7,"team":0,"type":"landed"}],"scores":[7,0],"roll":{"n":1,"link":"2fb1d2c91df84782df9a368b61d75b2e490bf9f5310fe5f6d1f624128b337800","dice":[1,3,1,1,3,1,1,5,1,1,1,2]}},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":5,"prev":"76ba31b5627f8a6e62861720839c88009396c66f56c5d148e5f7a9b465b9bfde","at":"2026-12-31T22:39:43.717Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[5,3],"points":8,"team":1,"type":"landed"}],"scores":[7,8],"roll":{"n":2,"link":"04fe64842e90b94bdc9ed6c31e4ac0d22107310f4513a62965c8ebce2a4882c5","dice":[5,5,6,3,2,3,2,4,5,6,6,2]}},{"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","seq":6,"prev":"a46f6514396a33b3d2e05fc423a6f13c33cebfece6bdac28ffd20f2de451dce2","at":"2026-12-31T22:39:43.722Z","end":{"reason":"PLAYED_OUT","places":[1,2],"nextLink":"7d72b9f637513f0e2c21e971245991de8fe57d3f0887d13c673ddc56c1fb0401"},"type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,1,3,5],"points":15,"team":0,"type":"landed"},{"type":"targetReached"}],"scores":[22,8],"roll":{"n":3,"link":"7554f497d0c148ff2fd553cadc3eb1c9072949b2ea213b6237bb2aad61267199","dice":[6,1,3,6,5,5,1,3,3,4,1,4]}}],"checkedAt":"2026-12-31T22:39:43.928Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2ce42-534f-7428-a9fa-d0e46b7eca32","seq":7,"at":"2026-12-31T22:39:44.072Z"}', '2026-12-31 22:39:43.959+00', NULL);
INSERT INTO public."Dispute" VALUES ('01a2ce42-581c-7562-9ba7-1f8fe628c1ef', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 'greedy', 4, 1, '01a2ce42-544a-774b-ad32-39997c8943cf', 'Odd dice', NULL, '{"valid":true,"outcome":"VALID","summary":"Roll 1 (6-6-4-6-4-5) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[6,6,4,6,4,5],"recomputedDice":[6,6,4,6,4,5],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"signatures":[{"key":null,"signed":0,"unsigned":3},{"key":null,"signed":0,"unsigned":0}],"chance":{"faces":0.001286008230452675,"outcome":0.9691358024691301},"nearby":[{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":0,"prev":null,"at":"2026-12-31T22:39:43.352Z","type":"created","app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"5d40629b42fdfada533cb72f277694394c86db93da2f79a8f11f028c53ace403","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":1,"prev":"fdf6e1af83fb68ad229e7f0a5810cbd5114e911d5acfae524a4f7315ceb45484","at":"2026-12-31T22:39:43.368Z","type":"joined","player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":2,"prev":"9ee52c1430199b325257f3439540390d1610ecb2d4e810372e256987a1503f98","at":"2026-12-31T22:39:43.379Z","type":"joined","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":3,"prev":"275d7357e330b97b137fe7111f123a74506b79c97a9d3944cd61c8510711e758","at":"2026-12-31T22:39:43.379Z","type":"started","seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":4,"prev":"4738cb22b79c4fc61710f2354c467c3ef191c7bc5c9632a17d1cf6e8338c5df5","at":"2026-12-31T22:39:43.388Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"055e5ae48c5ec7407789aa18e6ae51835c30e34b20b797868d0f2f6f77d35752","dice":[6,6,4,6,4,5]}},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":5,"prev":"1cef4e8a92f6a6939a0783395304c3d344fcf8c299d21dcf607a883783b01771","at":"2026-12-31T22:39:43.399Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[5,6,6,6]},"events":[{"points":650,"turnPoints":650,"type":"kept"}],"scores":[0,0]},{"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","seq":6,"prev":"a8799c9aa6129715795ce8705bfe42487b044fa43fc9cc4d2164fd9998e06c98","at":"2026-12-31T22:39:43.407Z","type":"move","seat":0,"by":"PLAYER","move":"bank","input":{},"events":[{"points":650,"type":"banked"}],"scores":[650,0]}],"checkedAt":"2026-12-31T22:39:44.130Z"}', 'OPEN', NULL, '2026-12-31 22:39:44.157+00', NULL);


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2ce42-5845-7526-97c8-82a8fd828662', '01a2ce42-5829-705e-9845-8df32d4e6256', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-5845-7526-97c8-865613382521', '01a2ce42-5829-705e-9845-8df32d4e6256', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-5845-7526-97c8-89bab756168a', '01a2ce42-5829-705e-9845-8df32d4e6256', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-5845-7526-97c8-8c1223514592', '01a2ce42-5829-705e-9845-8df32d4e6256', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-5845-7526-97c8-9142de18e8d2', '01a2ce42-5829-705e-9845-8df32d4e6256', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-5844-7362-8f89-8652a49338fc', '01a2ce42-5829-705e-9845-8df32d4e6256', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL, '[{"id": "01a2ce42-592d-757e-8285-ac63fcf6104f", "points": -1, "reason": "Came late"}]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-599a-774c-9934-aefbbdf5a3d4', '01a2ce42-5971-71d7-b37f-1db340b98964', 8, 'Zoë', '{}', '{}', '01a2ce42-544a-774b-ad32-39997c8943cf', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-599a-774c-9934-b1e8ba9e2290', '01a2ce42-5971-71d7-b37f-1db340b98964', 9, 'O’Brien', '{}', '{}', '01a2ce42-5480-734f-9eb9-af6355e8ef21', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-599a-774c-9934-b6583b47da47', '01a2ce42-5971-71d7-b37f-1db340b98964', 10, 'Gus', '{}', '{}', '01a2ce42-597c-743b-b8ae-776e67876bc0', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ce42-599a-774c-9934-bac248a00565', '01a2ce42-5971-71d7-b37f-1db340b98964', 11, 'Hal', '{}', '{}', '01a2ce42-598a-7245-955c-4abb905b1aab', false, NULL, false, NULL, '[]', 'ENTERED', false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.352Z","commitment":"5d40629b42fdfada533cb72f277694394c86db93da2f79a8f11f028c53ace403","diceSource":"SERVER","game":"greedy","match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 1, '{"at":"2026-12-31T22:39:43.368Z","bot":null,"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"fdf6e1af83fb68ad229e7f0a5810cbd5114e911d5acfae524a4f7315ceb45484","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 2, '{"at":"2026-12-31T22:39:43.379Z","bot":null,"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"9ee52c1430199b325257f3439540390d1610ecb2d4e810372e256987a1503f98","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 3, '{"at":"2026-12-31T22:39:43.379Z","match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","prev":"275d7357e330b97b137fe7111f123a74506b79c97a9d3944cd61c8510711e758","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 4, '{"at":"2026-12-31T22:39:43.388Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","move":"roll","prev":"4738cb22b79c4fc61710f2354c467c3ef191c7bc5c9632a17d1cf6e8338c5df5","roll":{"dice":[6,6,4,6,4,5],"link":"055e5ae48c5ec7407789aa18e6ae51835c30e34b20b797868d0f2f6f77d35752","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 5, '{"at":"2026-12-31T22:39:43.399Z","by":"PLAYER","events":[{"points":650,"turnPoints":650,"type":"kept"}],"input":{"dice":[5,6,6,6]},"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","move":"keep","prev":"1cef4e8a92f6a6939a0783395304c3d344fcf8c299d21dcf607a883783b01771","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 6, '{"at":"2026-12-31T22:39:43.407Z","by":"PLAYER","events":[{"points":650,"type":"banked"}],"input":{},"match":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","move":"bank","prev":"a8799c9aa6129715795ce8705bfe42487b044fa43fc9cc4d2164fd9998e06c98","scores":[650,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.419Z","commitment":"210b0cac10539f772f8390513765c251bf4bf34e03666e03aa75ab0920f1fd0c","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 1, '{"at":"2026-12-31T22:39:43.427Z","bot":null,"match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"d4e2238ee686529b77b8c49a277205ddeae88e14cab3c8229c5260b731285104","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 2, '{"at":"2026-12-31T22:39:43.437Z","bot":null,"match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"ac94db9960a7b2981a6df88294dab403694997c9e7f964773a74bbbfd938dd9e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 3, '{"at":"2026-12-31T22:39:43.437Z","match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","prev":"9e557ddf12a3dc51c8265af4e5ad6e6c01befa2fc6a31cca34b991c0cef09505","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 4, '{"at":"2026-12-31T22:39:43.451Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","move":"roll","prev":"90d709914335db1c8b09aedf9086af34c45fd89adaada33e9a263c8f6d9828ec","roll":{"dice":[3,2,2,2,1],"link":"ac70e394a553e0048508f4c9b3854a2124aad77378f5f63e6c77cbd0942aa7c7","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 5, '{"at":"2026-12-31T22:39:43.461Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","move":"roll","prev":"936d02f71e735f9f9ccbf9c8090a06109eea62aa1eb66eb9a3478260af5f205a","roll":{"dice":[1,6,1,6,1],"link":"a98b1a7fa2240b92bc1a78b6ae39953ca22e20cfd2505f1daf3c047166f064c0","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 6, '{"at":"2026-12-31T22:39:43.466Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ce42-553a-7185-a0bd-739353c3cfe9","move":"roll","prev":"e6685a202937cd58b11877f6cd33ac389c1e78502a905bc1b1115f829b9a2214","roll":{"dice":[1,4,2,6],"link":"f1310a3fcd6d49d1fcfa856f7bfce0f16bd709977b806190e6c79664bfddcee5","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.477Z","commitment":"56cd49b4db98d5e73cec3d1d224124f61f60c27a34b3e54a8d781979e16884f6","diceSource":"SERVER","game":"slam","match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 1, '{"at":"2026-12-31T22:39:43.482Z","bot":null,"match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"aaa07c88c546098a955e7d76d78d7f7b100a28e013d9c4eccf6611c256bf575f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 2, '{"at":"2026-12-31T22:39:43.490Z","bot":null,"match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"717a0ddd87e8d8e7e005d1a6b53d9f2f572d0ad00bbae4950745029350981c53","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 3, '{"at":"2026-12-31T22:39:43.490Z","match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","prev":"c54c65d26afbc110113cf8c10296645d3a40d7141a4f04be544376410c0116f7","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 4, '{"at":"2026-12-31T22:39:43.497Z","by":"PLAYER","events":[{"slamNumber":6,"type":"numberSet"}],"input":{},"match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","move":"roll","prev":"ff3794d23084131363b3b466975e0f1b5177ff84a33752a00671994f010a4092","roll":{"dice":[6],"link":"130b292721233a40de12456f366b68349ed9fe552c904ccea1be319d882db5b0","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 5, '{"at":"2026-12-31T22:39:43.502Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","move":"roll","prev":"7dfc0a92c8693afca971301dc9ad5af6cd7086aa69d5c7b2d2fedf2d0e6ccd3e","roll":{"dice":[6,3,1],"link":"58b7e34ceb4e5d095915dbfd8b9f3e54c03d4646da06b37705fa6022b48672c4","n":2},"scores":[1,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 6, '{"at":"2026-12-31T22:39:43.508Z","by":"PLAYER","events":[{"hit":"SINGLE","points":1,"type":"scored"}],"input":{},"match":"01a2ce42-5574-76fb-bc8e-8ab829040a25","move":"roll","prev":"5b21199a7a717cc0ca42bf80dc905b4d892a24f8d44d517b5bc57c2b6077b0a4","roll":{"dice":[4,3,6],"link":"dfe880d978ebe97aab890c414399134735d8ca3dc77d9e5785e9c1aafd4491e8","n":3},"scores":[2,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.518Z","commitment":"0dfc5743b944f01edb883c167cb5e68022148c3021f9f368fecae09f6a003ecd","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce42-559d-73ac-bea3-644c72f7d910","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 1, '{"at":"2026-12-31T22:39:43.531Z","bot":null,"match":"01a2ce42-559d-73ac-bea3-644c72f7d910","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"aaf8d786ba7d68919d43cb663e886ee5d92d942c42d7e3db877c219085f24561","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 2, '{"at":"2026-12-31T22:39:43.551Z","bot":null,"match":"01a2ce42-559d-73ac-bea3-644c72f7d910","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"2b800d4b2bdab7b8bc960a9aefd323364f2765a75c56688b14c587517ca2ee8e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 3, '{"at":"2026-12-31T22:39:43.551Z","match":"01a2ce42-559d-73ac-bea3-644c72f7d910","prev":"5e5120cb28b367ab30d337fe61b0a7028b743f2af2f04277a44eea4239455448","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 4, '{"at":"2026-12-31T22:39:43.561Z","by":"PLAYER","events":[{"inRing":[3],"points":3,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-559d-73ac-bea3-644c72f7d910","move":"roll","prev":"45cf588e19beeeb6fe3c8e0c2b15199a96a57b35ed5acb4a5468ccbf4f8d327d","roll":{"dice":[2,3,5,5,2,2,4,3,6,5,6,5],"link":"300f3224d8c330c85823b6c95f814803634dc71c4949bfbd8e38beea5f9f0966","n":1},"scores":[3,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 5, '{"at":"2026-12-31T22:39:43.572Z","by":"PLAYER","events":[{"inRing":[1,4,2,3,3,5],"points":18,"team":1,"type":"landed"}],"input":{},"match":"01a2ce42-559d-73ac-bea3-644c72f7d910","move":"roll","prev":"356292e864814e4f823c3a6bb4d3bdc2305c4f6eec567f2c669d12e97dac1734","roll":{"dice":[1,4,2,3,3,5,2,3,3,2,3,2],"link":"c295732fbc00a16b652d3e3d1509a0078496563ad2950fa5916c99bcd3ed7dc5","n":2},"scores":[3,18],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 6, '{"at":"2026-12-31T22:39:43.579Z","by":"PLAYER","events":[{"inRing":[6,5,2,2],"points":15,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-559d-73ac-bea3-644c72f7d910","move":"roll","prev":"7e362709eedd39518157edd17c30508a84091a0102b567127e1d4c9bfccc9253","roll":{"dice":[6,5,2,2,6,3,2,3,3,3,6,5],"link":"9a3a84e1c0d5c6d92f7422a7d286d1d0090f7f3ec83e7716b6c7eb6ee607441b","n":3},"scores":[18,18],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.589Z","commitment":"598e50df255a8076f489c8ee4f377820ed1b18bf67672cd491d70a73fe453e4c","diceSource":"SERVER","game":"whamee","match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 1, '{"at":"2026-12-31T22:39:43.594Z","bot":null,"match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"d94aa22cb633058ef5a36783a59f432e97dbeda16ee5c52992d80ea8506d20e7","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 2, '{"at":"2026-12-31T22:39:43.598Z","bot":null,"match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"e17dbe93a70b7ca8433ffc670af24f5ef63faf612b74cf0e7da48571e40ca966","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 3, '{"at":"2026-12-31T22:39:43.598Z","match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","prev":"cd879bee6181578ac7617b57b4a2db10dc1a45dd97f1ced5d2592e0ff9a1cf59","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 4, '{"at":"2026-12-31T22:39:43.604Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","move":"roll","prev":"779c8c687ea3f66f25fa7fcf73b01636c5d9dc9c2de4d1fa67c1c66ec4b83bcb","roll":{"dice":[1,4,5,6,6],"link":"4c323fd3b59e3822810e47f9429f10eb756cbe3b6a579bd9c5ae19ddae0a77b4","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 5, '{"at":"2026-12-31T22:39:43.611Z","by":"PLAYER","events":[{"bonus":0,"category":"SIXES","points":12,"type":"banked"}],"input":{"category":"SIXES"},"match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","move":"bank","prev":"3c53574a0463adad9f3edb1d4ac1c1af6cf523715f88f4277d39e4db19c92a56","scores":[12,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 6, '{"at":"2026-12-31T22:39:43.617Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","move":"roll","prev":"e8cc6050d0f5099d20f9531ac15308aac6b2119d25957a4b20e6a41b8695d0e2","roll":{"dice":[5,3,4,1,3],"link":"1941cc090d4b176dc47bad0fe94576c5b7240aa5f9c9e57d6bdf715358efd55a","n":2},"scores":[12,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 5, '{"at":"2026-12-31T22:39:43.672Z","by":"HOST","match":"01a2ce42-5626-716d-850b-b4361d3b521d","prev":"a9d4abd7f3806f5a15539180abcc43337ccf08e54914d5cd93f09cfb32114a20","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.623Z","commitment":"ecfb0bdcee52621de2f8a43b8f76c1b95df667111683b11451cd6acfd56f5371","diceSource":"SERVER","game":"greedy","match":"01a2ce42-5606-71bd-acb7-9212b6cf2863","missedTurns":2,"moveSeconds":2592000,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 1, '{"at":"2026-12-31T22:39:43.630Z","bot":null,"match":"01a2ce42-5606-71bd-acb7-9212b6cf2863","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"6af1cd807135d663750a542c4b7e64027da7e5e3f3131fe57b970ad71f2ff110","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 2, '{"at":"2026-12-31T22:39:43.636Z","bot":null,"match":"01a2ce42-5606-71bd-acb7-9212b6cf2863","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"6c75d4d2cf8865365182abf2b98f4140f068f1705116b15b71d763d3bfd98b5e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 3, '{"at":"2026-12-31T22:39:43.636Z","match":"01a2ce42-5606-71bd-acb7-9212b6cf2863","prev":"fde31c54cb1356e6b9b29f6d959c91a77e0bdf35b1995e6cdd9866239d3766bb","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 4, '{"at":"2026-12-31T22:39:43.642Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-5606-71bd-acb7-9212b6cf2863","move":"roll","prev":"e5c5e18681876f4bd20f61c74ecde9d2d25f8fafd832a3c991599547386d59dc","roll":{"dice":[5,6,5,3,2,4],"link":"14c917709e74b76486e2a27faa4739614e3b55e2be90e742daba146ddafa8233","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.654Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2ce42-5626-716d-850b-b4361d3b521d","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 1, '{"at":"2026-12-31T22:39:43.659Z","bot":null,"match":"01a2ce42-5626-716d-850b-b4361d3b521d","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"37040eac0701abeed22ec250bfd784012fae7f5e52206b8c115c7c31ec59d4f5","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 2, '{"at":"2026-12-31T22:39:43.663Z","bot":null,"match":"01a2ce42-5626-716d-850b-b4361d3b521d","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"d09ef30cb8ec4469b06d770965b4de8b0973aadb0f509a485abdbb8012ca346e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 3, '{"at":"2026-12-31T22:39:43.663Z","match":"01a2ce42-5626-716d-850b-b4361d3b521d","prev":"686f92bbd671a4922687bcb40e6d36e0bdf074150c28d7e8f50410830786a3b3","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 4, '{"at":"2026-12-31T22:39:43.667Z","by":"APP","events":[],"input":{},"match":"01a2ce42-5626-716d-850b-b4361d3b521d","move":"roll","prev":"33c5e6a8b41cbffc6f6bff6c1223a2cd58c11e0ad8060a5ec393327e9159c3e0","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5686-7038-a477-369ade06fdea', 1, '{"at":"2026-12-31T22:39:43.755Z","bot":null,"match":"01a2ce42-5686-7038-a477-369ade06fdea","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"eaa187cfdb2c59d114dcd39b23ab68f8c2b016c47e0589ecd133a42b3bb91ca2","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', 6, '{"at":"2026-12-31T22:39:43.682Z","by":"APP","events":[],"input":{},"match":"01a2ce42-5626-716d-850b-b4361d3b521d","move":"roll","prev":"d0b0f71701824403b0dd969fa69d64e33a35ec19b59d5334a512dbff4e742386","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.692Z","commitment":"84f0bd89d5c4f858f2ac0f457ff4a05c1a913a4b9fa0c5a04628c55bed59eab8","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 1, '{"at":"2026-12-31T22:39:43.700Z","bot":null,"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"e54c7c30f341ea3bc28a3a6febc1e3b5801e21e1cc925f64cda58a4994ca3c8e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 2, '{"at":"2026-12-31T22:39:43.706Z","bot":null,"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"e596eed4246efefea214c9c3663cbe950c6e14346647fc5316441179fde8ca34","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 3, '{"at":"2026-12-31T22:39:43.706Z","match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","prev":"3e53a05b2d321af2b29f27ac94766dd07d5f3030a493f4a56b32b4f3f18a7a57","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 4, '{"at":"2026-12-31T22:39:43.711Z","by":"PLAYER","events":[{"inRing":[1,1,1,3,1],"points":7,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","move":"roll","prev":"2d655e9676a86c7ab0d12e892ae1d5613d1f1d29fb5337feebf27704a5fc1146","roll":{"dice":[1,3,1,1,3,1,1,5,1,1,1,2],"link":"2fb1d2c91df84782df9a368b61d75b2e490bf9f5310fe5f6d1f624128b337800","n":1},"scores":[7,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 5, '{"at":"2026-12-31T22:39:43.717Z","by":"PLAYER","events":[{"inRing":[5,3],"points":8,"team":1,"type":"landed"}],"input":{},"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","move":"roll","prev":"76ba31b5627f8a6e62861720839c88009396c66f56c5d148e5f7a9b465b9bfde","roll":{"dice":[5,5,6,3,2,3,2,4,5,6,6,2],"link":"04fe64842e90b94bdc9ed6c31e4ac0d22107310f4513a62965c8ebce2a4882c5","n":2},"scores":[7,8],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 6, '{"at":"2026-12-31T22:39:43.722Z","by":"PLAYER","end":{"nextLink":"7d72b9f637513f0e2c21e971245991de8fe57d3f0887d13c673ddc56c1fb0401","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,1,3,5],"points":15,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","move":"roll","prev":"a46f6514396a33b3d2e05fc423a6f13c33cebfece6bdac28ffd20f2de451dce2","roll":{"dice":[6,1,3,6,5,5,1,3,3,4,1,4],"link":"7554f497d0c148ff2fd553cadc3eb1c9072949b2ea213b6237bb2aad61267199","n":3},"scores":[22,8],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.729Z","commitment":"5389f1ec7358c1f42340b4394657e8c72b6330577dce78ce74121f2ac79091f3","diceSource":"SERVER","game":"slam","match":"01a2ce42-5670-7710-8954-ac3fe7253eee","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 1, '{"at":"2026-12-31T22:39:43.733Z","bot":null,"match":"01a2ce42-5670-7710-8954-ac3fe7253eee","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"0944093a373092a9c5243b765109c6a564b15ced7473fafc4df3ad9622fd4024","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 2, '{"at":"2026-12-31T22:39:43.737Z","bot":null,"match":"01a2ce42-5670-7710-8954-ac3fe7253eee","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"96084e27742aea99c99ac1fc38fdd5ccb8547fa13e5cb44381349a59f8e7b5b7","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 3, '{"at":"2026-12-31T22:39:43.737Z","match":"01a2ce42-5670-7710-8954-ac3fe7253eee","prev":"62fbb587608d7f308820a98eb8989672af2140ace1e45b86a918755edb79326e","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 4, '{"at":"2026-12-31T22:39:43.741Z","by":"PLAYER","events":[{"slamNumber":6,"type":"numberSet"}],"input":{},"match":"01a2ce42-5670-7710-8954-ac3fe7253eee","move":"roll","prev":"e614cee3a80389db256921191ff4b65d4f7b931d8d1be8eca822e1fadb68c8c5","roll":{"dice":[6],"link":"80ac5d339b65482dd2dd728e8b8b3b67e6a32053e7dfe946137899d93fbd1e83","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 5, '{"at":"2026-12-31T22:39:43.745Z","by":"APP","end":{"nextLink":"4a8e35978498895a3b45cda635219ad2fa6f8448d52f2c3aed49a794c680a0b9","places":null,"reason":"VOIDED"},"match":"01a2ce42-5670-7710-8954-ac3fe7253eee","prev":"8a2c7fc32cd66ed2387d8c4539cfa2def2ed7817431e1fa2b1f40a217de7e5a0","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5686-7038-a477-369ade06fdea', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:43.751Z","commitment":"f654d0a5c610dace99ae74726ddd5f3a9c45bb46df3fe95b64558108a985090c","diceSource":"SERVER","game":"greedy","match":"01a2ce42-5686-7038-a477-369ade06fdea","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 7, '{"at":"2026-12-31T22:39:44.072Z","by":"01a2ce42-534f-7428-a9fa-d0e46b7eca32","dispute":"01a2ce42-5755-75cb-a79b-eb1e4485d0c8","match":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","places":[2,1],"prev":"16709f7059eab22e678c7ae481c75921cc99e97e93e52a9fe5ceb52a339dde8c","remedy":"AMEND","scores":[7,21],"seq":7,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 1, '{"at":"2026-12-31T22:39:44.577Z","bot":null,"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"9b7ad2e308896b52b6016f4dad990f0c3b75dd96880a2bc91bdf4b0d7c1f00d4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:44.552Z","commitment":"d48e45d07a460a45dec7c6db59d6a48e4a8513bf3be8d744c385975d7aee690e","diceSource":"SERVER","game":"greedy","match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce42-544a-774b-ad32-39997c8943cf","01a2ce42-598a-7245-955c-4abb905b1aab"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce42-59a6-7510-8604-23f3a1e150b1","tournament":"01a2ce42-5971-71d7-b37f-1db340b98964","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:44.553Z","commitment":"ecf8957f8ca28741ff1208a20d650700d23b0cf8b206be69145796dcbc0327d6","diceSource":"SERVER","game":"greedy","match":"01a2ce42-59a6-7510-8604-2f53171ec31e","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ce42-5480-734f-9eb9-af6355e8ef21","01a2ce42-597c-743b-b8ae-776e67876bc0"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ce42-59a6-7510-8604-26dfb4dccc37","tournament":"01a2ce42-5971-71d7-b37f-1db340b98964","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:44.807Z","commitment":"4cee74d8b5dd4aae428a40ddf387684c737a09049eb1e685d83f5d6fc8546c1e","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 1, '{"at":"2026-12-31T22:39:44.807Z","bot":null,"match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","player":"01a2ce42-5a46-7383-ab74-0c2f2c822497","prev":"a17b3f0f73539ed6976aa5812aafb13780b791d963aa9212a5116dfe3ce67f61","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 2, '{"at":"2026-12-31T22:39:44.582Z","bot":null,"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","player":"01a2ce42-598a-7245-955c-4abb905b1aab","prev":"9b76086b8bc9e9b9b2dcacb72598efdccee79e419c4cb2be0bce6f71be987ca1","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 3, '{"at":"2026-12-31T22:39:44.582Z","match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","prev":"fe4b6d4b2d965f5889002954abed9f7e2e9916ae9fbac2575affedea400626e0","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-598a-7245-955c-4abb905b1aab","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 4, '{"at":"2026-12-31T22:39:44.586Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"751024622723121e5d8647830e29cc4a7920204cbbe1f3cb9d0342d70bf5f143","roll":{"dice":[4,1,5,5,1,5],"link":"46a0ce6afd27c88d06d7910abb0606da9a34be3b29ca1b2e852e2ccbb5a2c096","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 5, '{"at":"2026-12-31T22:39:44.590Z","by":"PLAYER","events":[{"points":700,"turnPoints":700,"type":"kept"}],"input":{"dice":[1,1,5,5,5]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"d1119ff7e19754cc50816df6d2cae31f8bb09912213f45debd679093a4d69b61","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 6, '{"at":"2026-12-31T22:39:44.594Z","by":"PLAYER","events":[{"points":700,"type":"banked"}],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"bank","prev":"d0d8b517bfc206a302311834ecdaf153d3097b26bf1da29d183a99475d311258","scores":[700,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 7, '{"at":"2026-12-31T22:39:44.598Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"7dcef3c7d4b89f5296bf6875d97d69b5e207e8d274603091b15ba5eea3376c45","roll":{"dice":[1,5,6,5,2,1],"link":"e3855045ed31093a70dc46623a02dc3b689fec644b61890c56f55f6c84d37f4e","n":2},"scores":[700,0],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 8, '{"at":"2026-12-31T22:39:44.602Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,1,5,5]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"f5d0b96ff3753b3619513ac72de625401fc8121b1a9e1e2d1970760e5f7dd744","scores":[700,0],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 9, '{"at":"2026-12-31T22:39:44.606Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"bank","prev":"d2e04f279690b5901211ec25c5de644a2dd83ca3ca171e7c20394fcbd107a506","scores":[700,300],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 10, '{"at":"2026-12-31T22:39:44.610Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"a8e54a0a4b0424e392d15fbd753906f5bc10305612907c892bfde312a2eb8fa1","roll":{"dice":[4,5,6,5,1,1],"link":"04b34e21459b5af11ded628be2483087b66459577c51488461d43f9091dc35a5","n":3},"scores":[700,300],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 11, '{"at":"2026-12-31T22:39:44.615Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,1,5,5]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"84c8ea02a77ae8d396890725257762ddbfac001a8bf017b413852f742dc16daf","scores":[700,300],"seat":0,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 12, '{"at":"2026-12-31T22:39:44.620Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"bank","prev":"deaa2401724b4b22c3169ce0dd07530ccdb116bacc776efd102592b4c36db164","scores":[1000,300],"seat":0,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 13, '{"at":"2026-12-31T22:39:44.624Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"01bcd958adc41bcc32ad386abacd3a90bcda32375d06b276191edcbc2561675e","roll":{"dice":[1,2,1,5,2,1],"link":"76ed5a535d028f90ad1146d73b3f571c1d53e83bcd55557a72f621a3ef80941f","n":4},"scores":[1000,300],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 14, '{"at":"2026-12-31T22:39:44.629Z","by":"PLAYER","events":[{"points":1050,"turnPoints":1050,"type":"kept"}],"input":{"dice":[1,1,1,5]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"b59c448b0a7f5e17dfdba1c84fa1ace408e4052353d8bcf97ee4c2e7ee36e83c","scores":[1000,300],"seat":1,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 15, '{"at":"2026-12-31T22:39:44.633Z","by":"PLAYER","events":[{"points":1050,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"bank","prev":"efade4f1d989f1e808ad4c1cfb3c09dd8f61c28e5e258521c0b1890b2c40723d","scores":[1000,1350],"seat":1,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 16, '{"at":"2026-12-31T22:39:44.638Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"f3eba219697b5b03c8657f8491535ae5a6ffac4ddcd0b2aa0659d354f9146033","roll":{"dice":[4,1,2,3,2,6],"link":"061bd947cbb057954b4d2e913f2f94fcfafc64a8a7df19a1c7fb07c116944aa2","n":5},"scores":[1000,1350],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 17, '{"at":"2026-12-31T22:39:44.643Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"ceb31df4ba786daa80753dcd0cbb073e7c9d3b2969ae6b28799b991b42905388","scores":[1000,1350],"seat":0,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 18, '{"at":"2026-12-31T22:39:44.647Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"roll","prev":"739e4f7453db3963b0eb3193cefe9c0ae74d7df1931de2c48a017b726d3165bb","roll":{"dice":[1,5,5,2,5],"link":"a1b1edd2e72692a641756ccfe5d33ff70edc77cd85ccbb94904e83a4f932067e","n":6},"scores":[1000,1350],"seat":0,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 19, '{"at":"2026-12-31T22:39:44.655Z","by":"PLAYER","events":[{"points":600,"turnPoints":700,"type":"kept"}],"input":{"dice":[1,5,5,5]},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"keep","prev":"78a913d54b34821454d90ad3683d6094ff55c66fee710450295d734a84caf48b","scores":[1000,1350],"seat":0,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 20, '{"at":"2026-12-31T22:39:44.659Z","by":"PLAYER","end":{"nextLink":"00bc38730aef41896f21c4ae9d0516a40a6c7f4008052928d52376bf4ace919f","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"points":700,"type":"banked"}],"input":{},"match":"01a2ce42-59a6-7510-8604-2bab33cdcc98","move":"bank","prev":"280e268be1308e04b768c5bf02cf634272604c9756e4fba72c967e93a90ef28f","scores":[1700,1350],"seat":0,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 1, '{"at":"2026-12-31T22:39:44.665Z","bot":null,"match":"01a2ce42-59a6-7510-8604-2f53171ec31e","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"8901bd6299c52d4e7ec52674904998a815da824c7d273cee826e5b483a9d19f8","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 2, '{"at":"2026-12-31T22:39:44.670Z","bot":null,"match":"01a2ce42-59a6-7510-8604-2f53171ec31e","player":"01a2ce42-597c-743b-b8ae-776e67876bc0","prev":"1e02f326228e8f0da514528d65206cd28f0468075357ce068a3796a6f98a8d71","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 3, '{"at":"2026-12-31T22:39:44.670Z","match":"01a2ce42-59a6-7510-8604-2f53171ec31e","prev":"7f6e2b6a3800a683f9c854d5a9cd5a9612bf522b8b6d58000e83c99e643e4037","seats":[{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2ce42-597c-743b-b8ae-776e67876bc0","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 4, '{"at":"2026-12-31T22:39:44.674Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-59a6-7510-8604-2f53171ec31e","move":"roll","prev":"061cc5da2e9826f1cb0b00793c833d34c7e0d046979c8381c3ca95192293028c","roll":{"dice":[2,2,1,5,5,1],"link":"297895f553d1a71c0cf0337e0a78bf0ed88f592a44e50c1d005a1a0a793750a0","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 2, '{"at":"2026-12-31T22:39:44.839Z","bot":null,"match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","player":"01a2ce42-5a5a-77d8-9e50-dc4830208ab4","prev":"7f88c8e10d1d1a1f012206c55c9c92b3394cc104f1a5b85b6fb1e946552ed481","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 3, '{"at":"2026-12-31T22:39:44.839Z","match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","prev":"d0557738a79c741e7da274e538896c23192ae270ded8e27fb6a48ca411a85a3d","seats":[{"bot":null,"player":"01a2ce42-5a46-7383-ab74-0c2f2c822497","seedHash":null},{"bot":null,"player":"01a2ce42-5a5a-77d8-9e50-dc4830208ab4","seedHash":null}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 4, '{"at":"2026-12-31T22:39:44.869Z","by":"PLAYER","events":[{"inRing":[1,6,5],"points":12,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","move":"roll","prev":"1b179f243d25c15f195236e6aec31e835d568b1f30638df2b47dfc870c6b6738","roll":{"dice":[4,1,6,2,3,5,4,1,1,5,4,3],"link":"ce847b52a7761d95c082e6022c7e7a5973ed8c874ac73067457d164f5d4f5bed","n":1},"scores":[12,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 5, '{"at":"2026-12-31T22:39:44.876Z","by":"PLAYER","events":[{"inRing":[2,5,6,1,4],"points":18,"team":1,"type":"landed"}],"input":{},"match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","move":"roll","prev":"e946600898444258f8ca3d884c62e65384e7d3ea60cbe3e186c6dcb0a611d618","roll":{"dice":[2,5,5,6,1,4,1,3,6,2,3,2],"link":"286262059e2e2c29eb64bd75ee110f8d8321569f3578f0f13cbe3efbdfc50f80","n":2},"scores":[12,18],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 6, '{"at":"2026-12-31T22:39:44.884Z","by":"PLAYER","end":{"nextLink":"829c8438f0d48975cad774ce0533ee4b05f9c3cc3b565fb87f6ea8d693e9d8ec","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[3,6],"points":9,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","move":"roll","prev":"e1d9d0b9988fca60a9eb020f6c078f15c56ce76573fa1c4e95a4ad313d29e2ca","roll":{"dice":[3,6,1,6,5,4,3,2,6,6,6,5],"link":"7beb0e56a2fe91fa33874ec77d630d8a27da3843132edaa9d07553372e9124e1","n":3},"scores":[21,18],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5be3-7295-9379-114e99f192be', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:45.124Z","commitment":"7485f8d855dc388ccb356cd0842f32c1b8a0af88c14bc932ae48483545e6216b","diceSource":"SERVER","game":"snake-eyes","match":"01a2ce42-5be3-7295-9379-114e99f192be","missedTurns":2,"moveSeconds":86400,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-5be3-7295-9379-114e99f192be', 1, '{"at":"2026-12-31T22:39:45.124Z","bot":null,"match":"01a2ce42-5be3-7295-9379-114e99f192be","player":"01a2ce42-5a46-7383-ab74-0c2f2c822497","prev":"1de576e9dad3f6859b6b841887c970bcdf64767a97915ba90e457b6d924259c5","seedHash":null,"seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:46.204Z","commitment":"38ec632ee4ef885bb5c0dd882dc4d7dab198b813fcce6962fb473540b20040f5","diceSource":"SERVER","format":"rollbook/2","game":"snake-eyes","match":"01a2ce42-6013-73ae-b550-13a8aef76db8","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"serverKey":"XpFN1za_cR8hHMpLRxXzMiWrjcH9ljlokvPuQF3P26Y","table":null,"tournament":null,"type":"created","witnesses":[{"commitment":"f48285391dd0d9d15e4b18a234084f9dd1808a0d4d3c50c168728d084cf945d8","key":"rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro"}]}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 1, '{"at":"2026-12-31T22:39:46.217Z","bot":null,"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"cbe6cbc19d39e587fb9f4c8a836738ed4375ad16b7caaffd8109a36f505596e6","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 2, '{"at":"2026-12-31T22:39:46.227Z","bot":null,"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"fb8dcc6636c907de3a7f4c590008908dbd1bcf723adce12b80c14c893d4589da","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 3, '{"at":"2026-12-31T22:39:46.227Z","match":"01a2ce42-6013-73ae-b550-13a8aef76db8","prev":"62fae78ab5e7bcce330f31b2181dbb2e1544b0ffd475df5178dbcb69a9583083","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 4, '{"at":"2026-12-31T22:39:46.233Z","by":"PLAYER","input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","n":1,"prev":"a486272b056334e1bfbedec733b77697bb394a0fb8baef96f71a96e8acec966c","seat":0,"seq":4,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 5, '{"at":"2026-12-31T22:39:46.252Z","by":"PLAYER","events":[{"inRing":[4,4],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","move":"roll","prev":"72f38c945a9cfbc0fb39c75dd22bf5d4eea2de93ae56d10bfc4c8ad60f447031","roll":{"dice":[3,1,4,3,3,4,4,4,2,6,5,2],"link":"064975beb1a90d6329681c406e42bf4940152afb4c014df1d2340d55f0bb8c90","n":1,"witnesses":[{"link":"571856ac5a2536949ad51bc5f6d6a2b60b868a1f7eec079b61287b16b4c56890","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6NCwiaGFzaCI6IjcyZjM4Yzk0NWE5Y2ZiYzBmYjM5Yzc1ZGQyMmJmNWQ0ZWVhMmRlOTNhZTU2ZDEwYmZjNGM4YWQ2MGY0NDcwMzEifQ.4q1FJTPc9eooEUyQJhrQVNIkf-MyB6WpcIFX9jbOiYghM2aAn8fLAOFJLsmQXoF4K6_XxyUQhm-N7SBYbhmhDw"}]},"scores":[8,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 6, '{"at":"2026-12-31T22:39:46.261Z","by":"PLAYER","input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","n":2,"prev":"6962e17d83e219077d8f38ab6c9b193ddb59e57aac62eb24ed357dd40a9f6f4c","seat":1,"seq":6,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 7, '{"at":"2026-12-31T22:39:46.271Z","by":"PLAYER","events":[{"inRing":[5,6],"points":11,"team":1,"type":"landed"}],"input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","move":"roll","prev":"16099408e8e10367629b2da2be9c206e79e33758b30bdcccb0dba6646fc64bf5","roll":{"dice":[5,4,4,5,5,6,6,4,4,6,2,1],"link":"f87e02e709c185fc1bf8f8fa7063e9e62943cff7cc0d0b4ee0603ae71abfeede","n":2,"witnesses":[{"link":"a9fdb34133211c51866f40321a7c3b30c2ae2a18cee2768882965ae6c3111634","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6NiwiaGFzaCI6IjE2MDk5NDA4ZThlMTAzNjc2MjliMmRhMmJlOWMyMDZlNzllMzM3NThiMzBiZGNjY2IwZGJhNjY0NmZjNjRiZjUifQ.SkIl3A03Ah2RRmTg9kwGYjd_dWTi-5vg4Bukk67W0FHacdlq51b1HbVk6-p6RVad_GYnmNDP4tQHATwUri7sDQ"}]},"scores":[8,11],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 8, '{"at":"2026-12-31T22:39:46.277Z","by":"PLAYER","input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","n":3,"prev":"3fc842e9d1eee97c881bf87bb15a356d756977a31e83a6edadffe241f0c33737","seat":0,"seq":8,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 9, '{"at":"2026-12-31T22:39:46.284Z","by":"PLAYER","events":[{"inRing":[1,2,1,4],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","move":"roll","prev":"6edbbf694d32894061a86dae0aad84498f9bc7679ff3e765a7c9564504687e6a","roll":{"dice":[1,2,1,4,6,5,2,3,1,2,4,4],"link":"86b055df5042e3a022481deb986e7e22154d245c60239f05d251c05dd215ff17","n":3,"witnesses":[{"link":"5c096639ec8745b42cd29fb4a885e032edbff9b070afcc52fb09933fcd513981","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6OCwiaGFzaCI6IjZlZGJiZjY5NGQzMjg5NDA2MWE4NmRhZTBhYWQ4NDQ5OGY5YmM3Njc5ZmYzZTc2NWE3Yzk1NjQ1MDQ2ODdlNmEifQ.HqrBpZ3eOtQTkDb97Eh7Q7iTCk5v9PWiv_dFWQNHXYCHBN5cIlbvPm7VJ97Nq5WXk3MxwvF4uDHG6er9xLa2Dw"}]},"scores":[16,11],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 10, '{"at":"2026-12-31T22:39:46.289Z","by":"PLAYER","input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","n":4,"prev":"37f856f90c2e5e90f07c64461a9e4c619614c66eb5c1db75b52d30c107eb3501","seat":1,"seq":10,"type":"called"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 11, '{"at":"2026-12-31T22:39:46.298Z","by":"PLAYER","end":{"nextLink":"47c5dc7dbed079670b008d65edbd5d0b2b136258da278fd4da56c7e4973cf37b","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,5,2,5,6],"points":19,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","move":"roll","prev":"98bb184e0b2aad387f6392594aac26d6337c907951a5cfc8d3f2e7e6945b8b4f","roll":{"dice":[1,5,6,2,5,6,3,3,6,1,2,1],"link":"4c12a94d009062555f6e281329769fe7467a9bd33c5370da0edf5af71439d2ba","n":4,"witnesses":[{"link":"1a5bf92f9bfe42b79a3aea04a6a33aaa75b1bc6d350ccb7a17ba7de509ff641b","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6MTAsImhhc2giOiI5OGJiMTg0ZTBiMmFhZDM4N2Y2MzkyNTk0YWFjMjZkNjMzN2M5MDc5NTFhNWNmYzhkM2YyZTdlNjk0NWI4YjRmIn0.ciwEFz4RdO1kkjz-AmvL8Zz1jNseTsi-R8JENZc40TKdrrN3GRh252dEkG4C1mQe7UxGTjMmHZ2zQQ6N-n0UAg"}]},"scores":[16,30],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:46.328Z","commitment":"964854bd7c4d4aa075ed29ff9c4c640f8404700acdea545025ba35d9441f714d","diceSource":"SERVER","game":"greedy","match":"01a2ce42-6095-770b-a3fc-ee06adb82133","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 1, '{"at":"2026-12-31T22:39:46.334Z","bot":null,"match":"01a2ce42-6095-770b-a3fc-ee06adb82133","player":"01a2ce42-544a-774b-ad32-39997c8943cf","prev":"bd86fa0629f8df9a3e97c2c60ede87a844615a6af2cb880e5748fedf82154389","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 2, '{"at":"2026-12-31T22:39:46.340Z","bot":null,"match":"01a2ce42-6095-770b-a3fc-ee06adb82133","player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","prev":"973fddf66b8eaefb6a580088cf217064fa43c3949e5b232a5d1fbc75126b390e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 3, '{"at":"2026-12-31T22:39:46.340Z","match":"01a2ce42-6095-770b-a3fc-ee06adb82133","prev":"1dbc8bd754df0735103dbd5b71f759efb5d0e312c57787d7c874ecd7ace31fe7","seats":[{"bot":null,"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 4, '{"at":"2026-12-31T22:39:46.351Z","by":"APP","events":[],"input":{},"match":"01a2ce42-6095-770b-a3fc-ee06adb82133","move":"roll","prev":"552b67184c8f69b454c25710c9f625764b404b39e8b3077f9147f25d7d5a894a","roll":{"dice":[5,2,3,2,3,5],"link":"de81e74789a47196bbda9ffe692733a718bf003a7907e50f5e0a29fe2cce6f2e","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:46.676Z","commitment":"0c2bfe79441486285357ac8c2ce1c29a4714f36250b00dff763810eaa80c337a","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 1, '{"at":"2026-12-31T22:39:46.682Z","bot":null,"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","prev":"1a6834f8f102fbe6f57eba6d01aaacf3afeaba3908d3a96445daf8d1f6acbdad","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 2, '{"at":"2026-12-31T22:39:46.690Z","bot":null,"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","prev":"9698a018af3de71e506044e3a412a184876ca210bfcd87a0d2918cac264f22bf","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 3, '{"at":"2026-12-31T22:39:46.690Z","match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","prev":"45e26cd592ced0a933330e4c3c2ed8c65398f9d38376c8088caf5abf36050f6c","seats":[{"bot":null,"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 4, '{"at":"2026-12-31T22:39:46.697Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"roll","prev":"2c8e0e4a2db82a9675bb68dc87d070ff10a3f84389cbb3846337293490a9c02d","roll":{"dice":[6,1,6,4,1],"link":"7b30aed472ef5198d06dab4deb45cc761287e14a0a510b74b15414a371efad45","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 5, '{"at":"2026-12-31T22:39:46.702Z","by":"PLAYER","events":[{"dice":[5,4],"type":"setAside"}],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"roll","prev":"441624d8a01e7418e4f8d7821286bece56763f24780027fc1838764214396312","roll":{"dice":[6,5,4,3],"link":"414ede3484a5c7616ff2d9194085658bb83efe93df430a9cb348a1e42223abdd","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 6, '{"at":"2026-12-31T22:39:46.709Z","by":"PLAYER","events":[{"cargo":9,"type":"banked"}],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"bank","prev":"5e38a2f93fbe83a0557577d333f2e10852985698b357fa2ca5dd0387a377f6cb","scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 7, '{"at":"2026-12-31T22:39:46.716Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"roll","prev":"78c02a677e22d298f5f8d2cc0061cb041cecb79ba564e8b581f9582bd088788e","roll":{"dice":[3,1,3,6,2],"link":"3fea3b12bf3e4f06bf13b396f229a271ec56402f6d8ca433987231e960021b84","n":3},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 8, '{"at":"2026-12-31T22:39:46.722Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"roll","prev":"77c2b3d140166e71d6bbe5b325ccd8941e6a395637e99d29556b489668aac2d8","roll":{"dice":[4,6,1,3],"link":"de9d643d2268ac20bd40362317f707b85a2eefb6d71fb7f029b3c29d15c993e4","n":4},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', 9, '{"at":"2026-12-31T22:39:46.727Z","by":"PLAYER","end":{"nextLink":"f306d8aa76179ded8babb2f31fc7140c9640e0769c24c391352283dcaaea1795","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"type":"missed"},{"chips":2,"seat":0,"type":"potWon"}],"input":{},"match":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","move":"roll","prev":"938eb02e294780fbd73eabee32b9e6559ba3f870ef12b2989362419f2563629f","roll":{"dice":[2,2,4,1],"link":"472cb5e443b9122e00f0a55dcbbd3fb5d9af8e211c253989501895b9a7cbff2e","n":5},"scores":[1,-1],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:46.737Z","commitment":"f202864126149fa143e391589caebcd9441d3e93de65a87ce7caf3ef77365cbe","diceSource":"SERVER","game":"whamee","match":"01a2ce42-6231-7310-b2b9-aa18bdae667e","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', 1, '{"at":"2026-12-31T22:39:46.744Z","bot":null,"match":"01a2ce42-6231-7310-b2b9-aa18bdae667e","player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","prev":"8e78ef5e37c27a8d29a7ed395f1d075d4325116293c3ab46e39fcccc1eeaf0c2","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', 2, '{"at":"2026-12-31T22:39:46.750Z","bot":null,"match":"01a2ce42-6231-7310-b2b9-aa18bdae667e","player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","prev":"6ac4b1349b278a9642e3015bec67b2b52a24ace5f4896f4e4bab25f4f5c81980","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', 3, '{"at":"2026-12-31T22:39:46.750Z","match":"01a2ce42-6231-7310-b2b9-aa18bdae667e","prev":"5ff8ef4c88d0c2aa8b029fb89edf7f3e5d0930fb7a0e5390ec5770e2c4ff83b1","seats":[{"bot":null,"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', 4, '{"at":"2026-12-31T22:39:46.756Z","by":"PLAYER","events":[],"input":{},"match":"01a2ce42-6231-7310-b2b9-aa18bdae667e","move":"roll","prev":"dc10b35696edeed6ba16cb8723371b65fbce0fa3c2cba1287165aea8628b5a32","roll":{"dice":[1,6,2,1,5],"link":"73201015db02be3e76c493d981513e3613d6d5b2609b08d6cfff125660651d22","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 0, '{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","at":"2026-12-31T22:39:46.766Z","commitment":"563666cdd2b442996adcff4da93f97b78446e1e3df6d7cd6481309444167546d","diceSource":"SERVER","game":"greedy","match":"01a2ce42-624c-7476-8512-0040ebeef6d3","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 1, '{"at":"2026-12-31T22:39:46.772Z","bot":null,"match":"01a2ce42-624c-7476-8512-0040ebeef6d3","player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","prev":"a40db3e067798fa36ab8b313beade074d5ee49d23acece6acd8877dbbc5d8221","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 2, '{"at":"2026-12-31T22:39:46.779Z","bot":"CASUAL","match":"01a2ce42-624c-7476-8512-0040ebeef6d3","player":"01a2ce42-625b-7558-9daa-8f32717dd966","prev":"a3e110b1a13c45d454426943896b9f5fc4b38f2b5f9ddafe3d7f7d133270d0d0","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 3, '{"at":"2026-12-31T22:39:46.785Z","bot":"EXPERT","match":"01a2ce42-624c-7476-8512-0040ebeef6d3","player":"01a2ce42-6261-75df-a97e-8954e926f594","prev":"223acde6a1affc80cf2ef3bea5cac2bc16ed4a5a8adbf2ea85250373b24740ab","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 4, '{"at":"2026-12-31T22:39:46.785Z","match":"01a2ce42-624c-7476-8512-0040ebeef6d3","prev":"245d184a50777ad3e5e4fb10c50ce71742b4561e13b7deae2814c0e3af054fd8","seats":[{"bot":null,"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2ce42-625b-7558-9daa-8f32717dd966","seedHash":null},{"bot":"EXPERT","player":"01a2ce42-6261-75df-a97e-8954e926f594","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', 5, '{"at":"2026-12-31T22:39:46.792Z","by":"PLAYER","events":[{"lost":0,"type":"zilched"}],"input":{},"match":"01a2ce42-624c-7476-8512-0040ebeef6d3","move":"roll","prev":"0bcb654f17d5ec30c227db7d4dc0a50c6650b2c5774af4f2d38f5a9a026823c7","roll":{"dice":[2,2,6,4,4,6],"link":"13ac5d5256d42023297721d54ff546caaf852d8c2ce0fe43ec963cb72b6605b7","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');


--
-- Data for Name: ErasedBan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ErasedBan" VALUES ('e42d606d9ae7b16dbc5feafbda6172ecf6ccbb188f19971f3a8ae7b8c4619e31', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-56db-7696-9fbd-7026609955ca');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', 6, true, '{1,0,2,1,0,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', 6, true, '{5,4,1,1,0,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 6, true, '{0,0,0,2,1,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', 5, false, '{0,0,0,0,0,1,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', 4, true, '{0,1,1,1,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 6, true, '{2,0,2,2,2,2,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', 6, true, '{1,10,11,2,7,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 7, false, '{11,4,7,3,6,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', 4, true, '{2,2,0,0,2,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', 20, false, '{11,6,1,3,11,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 6, false, '{6,5,6,5,6,8,0,1}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', 4, true, '{0,2,2,0,2,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 11, false, '{8,8,6,11,7,8,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{47,42,39,31,46,42,1,1}');


--
-- Data for Name: HistoryNote; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."HistoryNote" VALUES ('01a2ce42-592e-7394-ab69-86ddaa1de2c8', '01a2ce42-5829-705e-9845-8df32d4e6256', '{01a2ce42-5844-7362-8f89-8652a49338fc}', ' (Came late)');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '584dd8f7-9aae-4311-b883-5aa7d57560f9', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2ce42-544a-774b-ad32-39997c8943cf"', '2026-12-31 22:39:43.172+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2fc653f9-06e2-4d04-ab6e-deb97d92ec5a', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2ce42-5480-734f-9eb9-af6355e8ef21"', '2026-12-31 22:39:43.23+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'f74be3c1-7b25-4aa4-8814-55f60e02f4ea', 'OGCSKtMBeKgZU4cbroDCuAN2Alg9qUv82VHyLuoPgRU', NULL, NULL, NULL, '"01a2ce42-54ac-77b9-bc14-9c643db5162e"', '2026-12-31 22:39:43.268+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '37f70ed0-d27a-4ee4-9059-a71c208a752d', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 0, 0, NULL, '2026-12-31 22:39:43.355+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '27f58154-8491-495e-a6a8-fe64528b40da', 't7RBXzV7Y6Cw4Z1rs5Oy1wkI9S3f96gYOhCgKcOpXhs', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 1, 1, NULL, '2026-12-31 22:39:43.37+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'a1c8d267-c4ea-4b86-ac06-5b100cc173d9', 'ma6FPzD7x74z6gi5BoF5zuU5WWG90jQGyzPp9d8cUu8', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 2, 3, NULL, '2026-12-31 22:39:43.381+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '804fdfb0-2821-419f-a641-fe0ecc9c0b48', 'lfpnQfi1lFP8ZHUQ-sTj3y4_G4X_AcCTRWePSUDSMIc', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 4, 4, NULL, '2026-12-31 22:39:43.391+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '8d494eb6-5808-4278-8f51-ddc2c350c45b', '2w3ok-e77jKDR6dWBzRhUQzkX0w5xWfifvdy5Oktf68', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 5, 5, NULL, '2026-12-31 22:39:43.401+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '8e568651-3e5d-475e-ba6e-8543688dd891', 'JMesjVDuTrqA3af_2c2DBKoN_N4CuN7ug82y8okdE1g', '01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', 6, 6, NULL, '2026-12-31 22:39:43.409+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '4ad9ba40-222e-4718-aae8-b969a0a4f820', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 0, 0, NULL, '2026-12-31 22:39:43.42+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '8fa61d27-68da-4b0b-bc2e-8d21ac307efa', 'Eo9b0DSx-getO8-2FOePFTfk1LEx3UBrDQDUQTEm0KM', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 1, 1, NULL, '2026-12-31 22:39:43.428+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'fa759438-4ff2-4395-94b4-52e86d094427', 'VE2wqDGJgq_YtnuNqwzc2LCE3isdlVdEktAgSXGyWK4', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 2, 3, NULL, '2026-12-31 22:39:43.439+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '7f36471f-aa9e-4de8-b540-2fca118ed826', '4aVVvIxJHYrEmrCIQysG82HQrWqT8NbuszZUrps7Tto', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 4, 4, NULL, '2026-12-31 22:39:43.454+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'b0c3df2b-2e5a-42ae-b273-b376df3500fa', '4aVVvIxJHYrEmrCIQysG82HQrWqT8NbuszZUrps7Tto', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 5, 5, NULL, '2026-12-31 22:39:43.462+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '7f95de94-9f86-453d-a14b-4e95a10269d3', '4aVVvIxJHYrEmrCIQysG82HQrWqT8NbuszZUrps7Tto', '01a2ce42-553a-7185-a0bd-739353c3cfe9', 6, 6, NULL, '2026-12-31 22:39:43.469+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'ad1539e3-5cf7-4de8-8ffb-8cb0f05e9ba0', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 0, 0, NULL, '2026-12-31 22:39:43.478+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'a2971b3f-a1f3-4adb-92a4-be1afebea18a', 'u_2599Ob16DjMXxMYdNcXHTvZyeZbhW11b1eQzolpLE', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 1, 1, NULL, '2026-12-31 22:39:43.484+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'c75d12d9-c722-4972-b55c-cb70b486a9a9', '5oK99LvjywDjKhpw4pU-B3SeEKBmH_pA54ipQ301HRM', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 2, 3, NULL, '2026-12-31 22:39:43.492+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'ddf4983c-635a-4039-a33c-7d969aed5de6', 'bc5WJ1aSgDS2jrV6eAX2KdjD6HKlJ3VyalkqN7kyF_o', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 4, 4, NULL, '2026-12-31 22:39:43.499+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '2b107f94-15ea-4d97-b415-ad025a2c8780', 'bc5WJ1aSgDS2jrV6eAX2KdjD6HKlJ3VyalkqN7kyF_o', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 5, 5, NULL, '2026-12-31 22:39:43.505+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '99f08e0c-7a6a-43b2-8c44-423ca2529b59', 'bc5WJ1aSgDS2jrV6eAX2KdjD6HKlJ3VyalkqN7kyF_o', '01a2ce42-5574-76fb-bc8e-8ab829040a25', 6, 6, NULL, '2026-12-31 22:39:43.51+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '042b9dc1-236f-4481-bcee-600b03cc9d46', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ce42-559d-73ac-bea3-644c72f7d910', 0, 0, NULL, '2026-12-31 22:39:43.521+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'cf1c6223-ac6f-4edb-b873-50e424cbd539', 'ogbochUJArFpp7Cz0MLirZuU-_YA_25opMgtebzmxpU', '01a2ce42-559d-73ac-bea3-644c72f7d910', 1, 1, NULL, '2026-12-31 22:39:43.535+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'c9c28608-2155-41ce-a906-868233d56840', 'GJPaem6kH7gJeYIevP-S2TgkYgi1SYoLXvWObSrYhOw', '01a2ce42-559d-73ac-bea3-644c72f7d910', 2, 3, NULL, '2026-12-31 22:39:43.556+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'c0544aaa-cf8d-44b6-a24c-8c7280bae5fd', 'o0ALAUdwLTJzQC1ivxncnxVNuJiLeEVZkwio4aAGDMo', '01a2ce42-559d-73ac-bea3-644c72f7d910', 4, 4, NULL, '2026-12-31 22:39:43.567+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '3959c5f1-3eb4-4707-ad66-edef9ca4c197', 'o0ALAUdwLTJzQC1ivxncnxVNuJiLeEVZkwio4aAGDMo', '01a2ce42-559d-73ac-bea3-644c72f7d910', 5, 5, NULL, '2026-12-31 22:39:43.573+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'ff10d3e8-bfe8-4927-a319-ff46c83419d2', 'o0ALAUdwLTJzQC1ivxncnxVNuJiLeEVZkwio4aAGDMo', '01a2ce42-559d-73ac-bea3-644c72f7d910', 6, 6, NULL, '2026-12-31 22:39:43.581+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'dbe43495-2666-4af7-9bf0-c9c24d737c8e', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 0, 0, NULL, '2026-12-31 22:39:43.59+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'e72c762d-c909-4112-b65d-422265d0df23', 'L4q6_8JmsbTnUoWs2OBnN3qo1KY1VyIfLV13DzajWB4', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 1, 1, NULL, '2026-12-31 22:39:43.595+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '0279d054-8c03-4db2-a1fb-454d9186f5d5', 'Mmhy4mYd5PJEm_dLg-GBHYnEo-wSNEpfHVLJ0pwE4cg', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 2, 3, NULL, '2026-12-31 22:39:43.6+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '3fa27744-2958-488b-a76a-42c42c9b6c17', 'iIcTfO_DQPJzOwpLZWXnf7B9vfrsrqNuLQiABxuJlO4', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 4, 4, NULL, '2026-12-31 22:39:43.606+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '3be1fcb6-57c4-46dc-ac88-e55180293aea', 'OqStMA7-FS1aIJiLp9dDU5DjK87Ad2ecrIV-xXaPcHQ', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 5, 5, NULL, '2026-12-31 22:39:43.613+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '77832bb7-e158-4678-b532-e733f82ea64c', 'iIcTfO_DQPJzOwpLZWXnf7B9vfrsrqNuLQiABxuJlO4', '01a2ce42-55e4-74cb-ba05-0da11a40cb4f', 6, 6, NULL, '2026-12-31 22:39:43.618+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '1fd45804-fe45-44b9-a515-3f5fa7174a43', 'PN0zS7juWC426DYeptQxYNIS9VUtm1Lxf_qly__1no0', '01a2ce42-5606-71bd-acb7-9212b6cf2863', 0, 0, NULL, '2026-12-31 22:39:43.625+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '2124f88e-5e5f-440f-a61d-b9f0e98b1227', 'O4lwo_u6_p1rfPLjV4gBTjjqK36DDhIn2he7GltXaLU', '01a2ce42-5606-71bd-acb7-9212b6cf2863', 1, 1, NULL, '2026-12-31 22:39:43.631+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '2d327c0f-3b06-401d-9bb8-cacb2b723712', 'pKmAtgnQfId0UF0e9XiqbCX-4s5blOdM_Ol27UO6MhI', '01a2ce42-5606-71bd-acb7-9212b6cf2863', 2, 3, NULL, '2026-12-31 22:39:43.637+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '0b9ac14f-ab2a-46e6-b785-81e18700fc04', 'hksHVtIlgADANKbnxOCYjLpSkdYMke-rzAEi60C9Ri4', '01a2ce42-5606-71bd-acb7-9212b6cf2863', 4, 4, NULL, '2026-12-31 22:39:43.644+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '1eebfc2a-8659-4c37-af95-7debf2126877', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2ce42-5626-716d-850b-b4361d3b521d', 0, 0, NULL, '2026-12-31 22:39:43.655+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'e91d6446-5672-40a8-80b6-1354f3b23330', 'P9lz9S8oVu16eKfhFf3UhcbyTNF9NxdrsWLpsWsicsM', '01a2ce42-5626-716d-850b-b4361d3b521d', 1, 1, NULL, '2026-12-31 22:39:43.66+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '0305d806-427c-4a45-9a20-2a8def032fa5', 'qAUXGmhiFWyv375Z-cwgF6coaxvJYViEwGyTQ6BYALo', '01a2ce42-5626-716d-850b-b4361d3b521d', 2, 3, NULL, '2026-12-31 22:39:43.664+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '643ba088-bf92-43b6-a528-ba2154224199', '02pwWmTSHUF3LQjd4Kv8saakzt9WZy-3bkLJFknReh0', '01a2ce42-5626-716d-850b-b4361d3b521d', 4, 4, NULL, '2026-12-31 22:39:43.669+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'b74566c8-b9c6-405c-9b1c-57488e2297d7', 'rhzna-f7uAYyj0Jb8pJ1__abWKsMVNFGeVSC-VzH4ms', '01a2ce42-5626-716d-850b-b4361d3b521d', 5, 5, NULL, '2026-12-31 22:39:43.678+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'f5e7502c-55e0-447e-b042-aff74b93c24a', 'dBKI4bMil_virPX2H3c0tvnSaL23-uUEWcC_zYV5T8I', '01a2ce42-5626-716d-850b-b4361d3b521d', 6, 6, NULL, '2026-12-31 22:39:43.684+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '94f93e65-1ad1-4d25-9058-d1c89dd0697b', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 0, 0, NULL, '2026-12-31 22:39:43.694+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '8de5a74a-5c58-4648-b659-8290b12db798', 'O5A3tFB-SKEj6dfr0KM6p3iiHJMJHAlCSLQznGKn4hY', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 1, 1, NULL, '2026-12-31 22:39:43.701+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'f40220ca-9ade-443b-9ca6-6b855814ac5d', 'fKCG2NrBXW5-zRZYMYFk_vYXYPYMSirbcHZBrHn2XY0', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 2, 3, NULL, '2026-12-31 22:39:43.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '6b618722-ef2b-470f-bc59-fcedd477c172', 'yzIVRms6jko1T_Kum2eetvfsXpJQL_KFbLPyzPOsr9Q', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 4, 4, NULL, '2026-12-31 22:39:43.713+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '59752e15-cc1f-4fc0-8e4e-bc53e14c8704', 'yzIVRms6jko1T_Kum2eetvfsXpJQL_KFbLPyzPOsr9Q', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 5, 5, NULL, '2026-12-31 22:39:43.719+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '5abae1de-88b5-47aa-aa0c-56b8847c9792', 'yzIVRms6jko1T_Kum2eetvfsXpJQL_KFbLPyzPOsr9Q', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 6, 6, NULL, '2026-12-31 22:39:43.724+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'd7da9b8f-9d87-4029-bdb8-07c532f8c197', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ce42-5670-7710-8954-ac3fe7253eee', 0, 0, NULL, '2026-12-31 22:39:43.73+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '19f9b67a-b020-4c71-8def-032e3ae851fd', '7eg5cIOeY5nme06fN6paCEUzevTePP5YNFd48j922Ak', '01a2ce42-5670-7710-8954-ac3fe7253eee', 1, 1, NULL, '2026-12-31 22:39:43.734+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '4fd35a76-db45-4d9c-b92c-ebb548213db7', 'gigOiR8GKyzkx5qrU7fGyyNPgMeclEUnstOJ1dC_lNc', '01a2ce42-5670-7710-8954-ac3fe7253eee', 2, 3, NULL, '2026-12-31 22:39:43.738+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'b69fca9a-6854-47da-b277-0511d3d29008', 'eoGjV91ZUCKxblC34zLA-XcvKsB7K98IrcZEBguBPgE', '01a2ce42-5670-7710-8954-ac3fe7253eee', 4, 4, NULL, '2026-12-31 22:39:43.742+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '68b76e09-c51f-4c34-a34a-d42069206fd1', '_3_wjw_hmqlBTQHT5bpnjsbnBqmXF4tqA5N6owWm2DA', '01a2ce42-5670-7710-8954-ac3fe7253eee', 5, 5, NULL, '2026-12-31 22:39:43.746+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '7906b317-a3c4-4ec0-a063-47b815868c10', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce42-5686-7038-a477-369ade06fdea', 0, 0, NULL, '2026-12-31 22:39:43.752+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'b5bdf840-1a01-4091-872e-d70b0aa4caeb', '5tzdeWw-H463wdBVuD4NEIAqKNBIXeq0qJ4AiOEI2P0', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 1, 1, NULL, '2026-12-31 22:39:44.578+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', 'b9a80a4b-3b5c-4b53-a232-23c0390fc3b9', 'iSyxqB6zi1cgEUnL2KV869Oz3wIDuoGTfDM1AuofSS4', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 2, 3, NULL, '2026-12-31 22:39:44.583+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '4a449beb-dcdf-4ee2-8a5b-f2e802fa013f', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 4, 4, NULL, '2026-12-31 22:39:44.588+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'e0413ad6-827d-492e-a6c1-ac1b55e813c5', 'sSYIZT5tkaHm5tz5iN8-LbP7zksJvi6OSKX2OYQxXEc', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 5, 5, NULL, '2026-12-31 22:39:44.591+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '67623ff2-5157-4d8f-a097-82eb554f31c1', '4uHJvUm_RdisL-UykrWfrXq0GwoyGafBaWAFXSP_W6s', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 6, 6, NULL, '2026-12-31 22:39:44.595+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', '1d900df5-2085-4731-b603-6664cf757962', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 7, 7, NULL, '2026-12-31 22:39:44.599+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', 'ae41e3ea-cb22-4e0b-a7e7-c997e088bb76', 'wRH5hWWWBEzD5ELmqdrwhiL6R_p6o99xjJDZF67V6Zs', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 8, 8, NULL, '2026-12-31 22:39:44.603+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', '2fd2a46c-82ae-49d0-8384-bbf881a108e2', '4uHJvUm_RdisL-UykrWfrXq0GwoyGafBaWAFXSP_W6s', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 9, 9, NULL, '2026-12-31 22:39:44.607+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '6825c870-aeed-4899-a31f-e53a96069414', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 10, 10, NULL, '2026-12-31 22:39:44.612+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'e95032d6-1251-4dee-b09a-a15715578982', 'wRH5hWWWBEzD5ELmqdrwhiL6R_p6o99xjJDZF67V6Zs', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 11, 11, NULL, '2026-12-31 22:39:44.617+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '0d39d1e4-4534-4562-ba4b-4da3d067d2ab', '4uHJvUm_RdisL-UykrWfrXq0GwoyGafBaWAFXSP_W6s', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 12, 12, NULL, '2026-12-31 22:39:44.621+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', '81afd6ec-d269-4647-b9fa-b30026a3a1c4', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 13, 13, NULL, '2026-12-31 22:39:44.626+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', 'c80b26f0-3538-4536-96aa-7805222f9338', 'azv1gcc53i5aV9jndK6qNM32tqFVdAyL6lMOKpFp5rI', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 14, 14, NULL, '2026-12-31 22:39:44.63+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', 'd3b6a931-67ad-4ba7-be76-58c4fadb9742', '4uHJvUm_RdisL-UykrWfrXq0GwoyGafBaWAFXSP_W6s', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 15, 15, NULL, '2026-12-31 22:39:44.634+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '37af17fc-5af7-4848-b6d7-329fcabae614', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 16, 16, NULL, '2026-12-31 22:39:44.64+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '9026a17a-1267-431f-b81c-93cf0d693bfa', 'vjMqeji1I-xI9E1G36LCcAXAXUV7ZdXu0uHo3lGAcSc', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 17, 17, NULL, '2026-12-31 22:39:44.644+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '2520778c-8f3d-41e7-971d-15ae8e00915d', 'pnGolrFrJtUnb3IBUcI1Q-6Xpp6ltbtRumM_Q3hpicA', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 18, 18, NULL, '2026-12-31 22:39:44.648+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '48fbe30e-8c9a-490e-ab9a-6fed4c2b67c5', 'FOr8PP1tekroIdIXdiZJhm9ScsOR3VbsXzZIIIk5Lj8', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 19, 19, NULL, '2026-12-31 22:39:44.657+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '9efc1816-285c-483f-9ff4-5c086058fad2', '4uHJvUm_RdisL-UykrWfrXq0GwoyGafBaWAFXSP_W6s', '01a2ce42-59a6-7510-8604-2bab33cdcc98', 20, 20, NULL, '2026-12-31 22:39:44.661+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '4c9b0704-4252-47fb-b856-a1d8b20a890b', '-mloSa4iwBPhU0NHvETW7V2zirCJ-UsP4rx4_MXEt70', '01a2ce42-59a6-7510-8604-2f53171ec31e', 1, 1, NULL, '2026-12-31 22:39:44.666+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-597c-743b-b8ae-776e67876bc0', '533936e4-e8f3-4209-ac6e-a83d3a7a952b', 'CRgF624lxO9NjhTPUS33MWqViBsVQYHNWqx9E50Oni0', '01a2ce42-59a6-7510-8604-2f53171ec31e', 2, 3, NULL, '2026-12-31 22:39:44.672+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'bd7330b4-db41-4f12-94c2-a87ab2e03c6a', 'pfNMfLXsvOQhgePjh_XwSA5GSmHcE53869RWYf3Jofg', '01a2ce42-59a6-7510-8604-2f53171ec31e', 4, 4, NULL, '2026-12-31 22:39:44.676+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', 'a02c5605-7210-4777-9b4c-2a32d6d93d90', 'Nxc5yRJPRZzHIfRVuVniR8lAzEJjx25ax0UUyQReOoo', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 4, 4, NULL, '2026-12-31 22:39:44.871+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a5a-77d8-9e50-dc4830208ab4', '5f30900f-f55b-4ba2-aab4-012b738ade4c', 'Nxc5yRJPRZzHIfRVuVniR8lAzEJjx25ax0UUyQReOoo', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 5, 5, NULL, '2026-12-31 22:39:44.88+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', '49075e42-9763-4a1e-98d5-031636bee782', 'Nxc5yRJPRZzHIfRVuVniR8lAzEJjx25ax0UUyQReOoo', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 6, 6, NULL, '2026-12-31 22:39:44.886+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '43100354-069b-4764-ae20-1f3ee0336be8', 'WgnmBWRB0uEizv_MBgHSOngtBYMs2whZYIeqK2SmK8s', '01a2ce42-6013-73ae-b550-13a8aef76db8', 6, 6, NULL, '2026-12-31 22:39:46.264+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'b09c89b5-538e-4ec8-809a-48949e40ed89', 'WgnmBWRB0uEizv_MBgHSOngtBYMs2whZYIeqK2SmK8s', '01a2ce42-6013-73ae-b550-13a8aef76db8', 8, 8, NULL, '2026-12-31 22:39:46.278+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '19c66968-1e18-43af-8ffe-993395665370', 'WgnmBWRB0uEizv_MBgHSOngtBYMs2whZYIeqK2SmK8s', '01a2ce42-6013-73ae-b550-13a8aef76db8', 10, 10, NULL, '2026-12-31 22:39:46.291+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '177a306c-ec23-4b34-90e3-7d47b5bd6eb8', 'TuVAEM8hDVeAAjCWgOb0_3qAinsVLb_ddlXGXOUya1c', '01a2ce42-5686-7038-a477-369ade06fdea', 1, 1, NULL, '2026-12-31 22:39:43.757+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '4da75ded-bad4-4733-bb67-b85fe26b8613', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2ce42-569a-76ae-a165-2f881bee1e60","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-31T22:39:43.771Z","revokedAt":null}', '2026-12-31 22:39:43.767+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'b42fd015-9ed2-4808-90ba-c4eae10750d0', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2ce42-56be-76cf-ba81-93133aed8e97","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T22:39:43.807Z","revokedAt":null}', '2026-12-31 22:39:43.803+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '3d7a78c0-a43d-4e32-9f06-81e4f38d9e44', 'RE_xFs3H--hAuzfxnXKjYOI7lfTLDRT4p0N2Bl9_P7w', NULL, NULL, NULL, '{"id":"01a2ce42-56be-76cf-ba81-93133aed8e97","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-31T22:39:43.807Z","revokedAt":"2026-12-31T22:39:43.817Z"}', '2026-12-31 22:39:43.816+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'd230b375-8f9e-4bb4-824c-3559f7b6496a', 'aFzpzPT-aYuh8QsQriIg5-1o7P6qxortEm9uagfp4Yg', NULL, NULL, NULL, '"01a2ce42-56db-7696-9fbd-7026609955ca"', '2026-12-31 22:39:43.829+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '684ff97b-03b8-43bf-87a5-f5cbbbe4a069', 'gxP6y6LVeLpNhnztijxCDuoxGqTv2GzI5fw5zu4E_z8', NULL, NULL, NULL, NULL, '2026-12-31 22:39:43.849+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '143208c3-4d7e-4091-bc60-9bd0cdb142c9', 'UsJaYJicRa7TSzDHvPWX53hoL4QpkhscfV-NqD3IQd4', NULL, NULL, NULL, NULL, '2026-12-31 22:39:43.883+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '8bbfff69-30ed-4361-8fdb-d19f60c5c44c', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-31 22:39:43.918+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'c26308d5-66b8-4519-b33d-4bb3318079a5', '1b1vPAPHu6KvMZc1W0mp_4JzGbEgc6vj4F-u8lpVLjY', NULL, NULL, NULL, '"01a2ce42-5755-75cb-a79b-eb1e4485d0c8"', '2026-12-31 22:39:43.951+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '7127f375-bdbe-42e7-bdeb-c5e1ece29d15', 'jeB3DqEyS84L30tmyjHOTJhOcjvHpa_Ds18WlQw-AK8', '01a2ce42-564b-75f6-9d36-9ca9ceb2d821', 7, 7, NULL, '2026-12-31 22:39:44.074+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'd81a164e-8947-45ed-960b-a1fe48a3d2a9', 'xcXR6EdgC8zqx69ljg_AczEdQaDZj-vr26zErVArEco', NULL, NULL, NULL, '"01a2ce42-581c-7562-9ba7-1f8fe628c1ef"', '2026-12-31 22:39:44.153+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '83ea8c3e-0cc9-46e2-9a9a-5a1250025418', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2ce42-5829-705e-9845-8df32d4e6256","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","format":"TABLES","tableSize":3,"rounds":3,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:39:44.169Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:39:44.174+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'b2036d06-89df-4308-9875-66cfe579eb4b', 'BeitTxybRBbXdzLKEtLVdj7q7SI-CBij0fLStkrtvxE', NULL, NULL, NULL, '[{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 22:39:44.199+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'a28e5d5f-1ad5-47d2-ac71-5440ee6d48a1', 'nuU_tG6MG1xnmf_1H_nPyBdTeQSKj0LYnut93kaaRwk', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce42-58d1-7198-b768-e030c3fe7412","round":1,"label":"1","entrantIds":["01a2ce42-5844-7362-8f89-8652a49338fc","01a2ce42-5845-7526-97c8-89bab756168a","01a2ce42-5845-7526-97c8-8c1223514592"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce42-58d1-7198-b768-e5b465d63f42","round":1,"label":"2","entrantIds":["01a2ce42-5845-7526-97c8-82a8fd828662","01a2ce42-5845-7526-97c8-865613382521","01a2ce42-5845-7526-97c8-9142de18e8d2"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:39:44.341+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'dda18869-bf43-4836-8ea0-45de2b7eb786', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2ce42-5971-71d7-b37f-1db340b98964","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"KNOCKOUT","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:39:44.497Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:39:44.498+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '13076395-4dca-477b-b9ac-bf60f5755ee6', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2ce42-597c-743b-b8ae-776e67876bc0"', '2026-12-31 22:39:44.506+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'ba4aa616-8a39-4cf6-9d8e-551a97c8d51d', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2ce42-598a-7245-955c-4abb905b1aab"', '2026-12-31 22:39:44.52+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'cf2bdd3a-8e66-44bb-a89b-e805e1751b12', '2PbhVjdrAsZUlE_RxFMgvPfzWaGpVsY_s7n4dd-og1w', NULL, NULL, NULL, '{"id":"01a2ce42-58d1-7198-b768-e030c3fe7412","round":1,"label":"1","entrantIds":["01a2ce42-5844-7362-8f89-8652a49338fc","01a2ce42-5845-7526-97c8-89bab756168a","01a2ce42-5845-7526-97c8-8c1223514592"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","score":0,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di","score":1000,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile","score":2000,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:39:44.374+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '3d7d7b41-5cf4-4f95-84cb-282a4dd43d21', 'f7Bay2BudPhQXTmFQFyfjWpgVREQIZkH4Umn0141YDQ', NULL, NULL, NULL, '{"id":"01a2ce42-58d1-7198-b768-e5b465d63f42","round":1,"label":"2","entrantIds":["01a2ce42-5845-7526-97c8-82a8fd828662","01a2ce42-5845-7526-97c8-865613382521","01a2ce42-5845-7526-97c8-9142de18e8d2"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo","score":50,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy","score":1050,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子","score":2050,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":1,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:39:44.394+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'db291b09-8723-4e1d-8b09-5bf743eb0222', 'KWr9tS-oRKycIWeeQ3e9MiUbKnF1pvQ5607hvI6ftJE', NULL, NULL, NULL, '{"id":"01a2ce42-58d1-7198-b768-e030c3fe7412","round":1,"label":"1","entrantIds":["01a2ce42-5844-7362-8f89-8652a49338fc","01a2ce42-5845-7526-97c8-89bab756168a","01a2ce42-5845-7526-97c8-8c1223514592"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","score":100,"place":3,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di","score":1100,"place":2,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile","score":2100,"place":1,"givenPlace":null,"forfeit":false}],"resultSource":"ORGANISER","version":2,"cards":[],"hasClash":false,"scorekeeperId":null,"changes":{"summary":["Round 1, table 1 was corrected: Ann from 0 to 100, Di from 1000 to 1100, Émile from 2000 to 2100."],"standings":[{"entrant":{"id":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:39:44.413+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'fba4379e-149b-44f6-bfd8-ed21e5798ddf', 'q4869UF1lRF9MN1wPNb_m1_4yHn5KX_ssYwF2MQ_VFM', NULL, NULL, NULL, '{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","formerNames":[],"playerId":null,"guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[{"id":"01a2ce42-592d-757e-8285-ac63fcf6104f","points":-1,"reason":"Came late"}],"changes":{"summary":["Ann has a penalty of 1 (Came late)."],"standings":[{"entrant":{"id":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":-1},{"entrant":{"id":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0}],"laterRounds":[]},"warnings":[]}', '2026-12-31 22:39:44.433+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '5188f49b-2b89-4a5f-ad04-14f96d852814', 'nuU_tG6MG1xnmf_1H_nPyBdTeQSKj0LYnut93kaaRwk', NULL, NULL, NULL, '{"number":2,"name":"Round 2","isFinal":false,"tables":[{"id":"01a2ce42-5958-7551-83bd-af8c8fe32032","round":2,"label":"1","entrantIds":["01a2ce42-5845-7526-97c8-865613382521","01a2ce42-5845-7526-97c8-9142de18e8d2","01a2ce42-5844-7362-8f89-8652a49338fc"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5845-7526-97c8-865613382521","name":"Cy","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-9142de18e8d2","name":"花子","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5844-7362-8f89-8652a49338fc","name":"Ann","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce42-5958-7551-83bd-b2df3e29d35e","round":2,"label":"2","entrantIds":["01a2ce42-5845-7526-97c8-89bab756168a","01a2ce42-5845-7526-97c8-8c1223514592","01a2ce42-5845-7526-97c8-82a8fd828662"],"matchId":null,"seats":[{"entrantId":"01a2ce42-5845-7526-97c8-89bab756168a","name":"Di","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-8c1223514592","name":"Émile","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-5845-7526-97c8-82a8fd828662","name":"Bo","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:39:44.475+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '0bacedbc-08fb-432a-85c5-58fca30d4a92', 'ZR3eVTmwWfcQo98y6GJPc5UlqY_docwPxLRQGGz099A', NULL, NULL, NULL, '[{"id":"01a2ce42-599a-774c-9934-aefbbdf5a3d4","name":"Zoë","formerNames":[],"playerId":"01a2ce42-544a-774b-ad32-39997c8943cf","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-599a-774c-9934-b1e8ba9e2290","name":"O’Brien","formerNames":[],"playerId":"01a2ce42-5480-734f-9eb9-af6355e8ef21","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-599a-774c-9934-b6583b47da47","name":"Gus","formerNames":[],"playerId":"01a2ce42-597c-743b-b8ae-776e67876bc0","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]},{"id":"01a2ce42-599a-774c-9934-bac248a00565","name":"Hal","formerNames":[],"playerId":"01a2ce42-598a-7245-955c-4abb905b1aab","guest":false,"admission":"ENTERED","checkedIn":false,"groupId":null,"seeding":null,"withdrawn":false,"rollOff":null,"adjustments":[]}]', '2026-12-31 22:39:44.539+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'e3d81cf7-6d8e-4837-a9fb-8bd4baf964d5', 'wlxNe_LtLmyGLUJ7bxQTt8qj_6VPa9ZmywN__Iy9y4o', NULL, NULL, NULL, '{"number":1,"name":"Round 1","isFinal":false,"tables":[{"id":"01a2ce42-59a6-7510-8604-23f3a1e150b1","round":1,"label":"1","entrantIds":["01a2ce42-599a-774c-9934-aefbbdf5a3d4","01a2ce42-599a-774c-9934-bac248a00565"],"matchId":"01a2ce42-59a6-7510-8604-2bab33cdcc98","seats":[{"entrantId":"01a2ce42-599a-774c-9934-aefbbdf5a3d4","name":"Zoë","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-599a-774c-9934-bac248a00565","name":"Hal","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null},{"id":"01a2ce42-59a6-7510-8604-26dfb4dccc37","round":1,"label":"2","entrantIds":["01a2ce42-599a-774c-9934-b1e8ba9e2290","01a2ce42-599a-774c-9934-b6583b47da47"],"matchId":"01a2ce42-59a6-7510-8604-2f53171ec31e","seats":[{"entrantId":"01a2ce42-599a-774c-9934-b1e8ba9e2290","name":"O’Brien","score":null,"place":null,"givenPlace":null,"forfeit":false},{"entrantId":"01a2ce42-599a-774c-9934-b6583b47da47","name":"Gus","score":null,"place":null,"givenPlace":null,"forfeit":false}],"resultSource":null,"version":0,"cards":[],"hasClash":false,"scorekeeperId":null}],"byes":[],"warnings":[]}', '2026-12-31 22:39:44.556+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'ad06200d-5fbe-4f61-bc70-4fe401a80dfb', '83PglR6VBzaTRSADZZytecHk7B4bXHtjLI8Xjc7Pgho', NULL, NULL, NULL, '{"id":"01a2ce42-5a2d-72a0-aa36-40b210dac62f","name":"Ranked","game":"snake-eyes","preset":null,"seatCount":2,"moveSeconds":86400,"rated":true,"guests":false,"options":{"teams":2,"target":21,"accuracy":3},"witnesses":null,"season":{"number":1,"name":"Season 1","startedAt":"2026-12-31T22:39:44.685Z","endedAt":null},"createdAt":"2026-12-31T22:39:44.685Z","closedAt":null}', '2026-12-31 22:39:44.682+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'df9a0677-7284-4aba-93ac-2550925a325d', 'yWa66Z3yfsL5Ms1EH3SRxz9GHhZPwVwu1KuP5WC330w', NULL, NULL, NULL, '"01a2ce42-5a46-7383-ab74-0c2f2c822497"', '2026-12-31 22:39:44.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'd607b266-b274-46d0-b0cb-2aa9d5373ba3', '76csss2mD2u9ur2Y4dLcEV3uT_S-wecEh5gNVM09evQ', NULL, NULL, NULL, '"01a2ce42-5a5a-77d8-9e50-dc4830208ab4"', '2026-12-31 22:39:44.727+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', '34885f1f-d434-4a7f-8207-7ee11fd53ecf', 'KF5Q3xKo5SFuNoD9yyzeUWKB9eBe88uYfAvrS7IzpEM', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 0, 1, NULL, '2026-12-31 22:39:44.809+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a5a-77d8-9e50-dc4830208ab4', 'b9e22e1a-4a80-410a-b80f-d57e6bcf016b', 'KF5Q3xKo5SFuNoD9yyzeUWKB9eBe88uYfAvrS7IzpEM', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', 2, 3, NULL, '2026-12-31 22:39:44.84+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', '3e59ff85-55ee-4c6d-8ede-ab89ef8f0aaa', 'KF5Q3xKo5SFuNoD9yyzeUWKB9eBe88uYfAvrS7IzpEM', '01a2ce42-5be3-7295-9379-114e99f192be', 0, 1, NULL, '2026-12-31 22:39:45.125+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '0f6a51dd-41c9-4fff-bb00-82eaccd8120f', 'jEdAP1ur7BQrYJPtng5Pw8ij8rVdL7lhd9sH0uI3C6Q', NULL, NULL, NULL, '{"id":"01a2ce42-6005-7472-a81a-99971e267da7","name":"League","url":"http://127.0.0.1:33071","key":"rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro","thumbprint":"wn57Ll3oq3M5t4W5dwNACPCzPBj57czhipCwo7K75Pc","isDefault":false,"createdAt":"2026-12-31T22:39:46.180Z","retiredAt":null}', '2026-12-31 22:39:46.179+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'c4a371e4-3da1-4ecb-aec0-d6c44c45ee13', 'qKaHtS0QESZEJ4e3Kv8_yhQYjSx8Qb7kwfS8suSheZo', '01a2ce42-6013-73ae-b550-13a8aef76db8', 0, 0, NULL, '2026-12-31 22:39:46.206+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '84f567af-eddc-4d0f-be42-045853e7a458', 'Y_DNkNyk5MJMD-eNxBAHk2MNhhMMdB0WNyl_zi89fhg', '01a2ce42-6013-73ae-b550-13a8aef76db8', 1, 1, NULL, '2026-12-31 22:39:46.218+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '8ea6b07f-29ec-4c04-a2d8-444957a0bb85', 'ICOeKQ1me_cuswFthTz5gztIAZn0OilEIkfFIngy4gU', '01a2ce42-6013-73ae-b550-13a8aef76db8', 2, 3, NULL, '2026-12-31 22:39:46.228+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '63376136-180a-402c-9f81-d6048df7e32c', 'WgnmBWRB0uEizv_MBgHSOngtBYMs2whZYIeqK2SmK8s', '01a2ce42-6013-73ae-b550-13a8aef76db8', 4, 4, NULL, '2026-12-31 22:39:46.235+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'f06f9a4c-9e2a-4013-a1c8-084e7490511c', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ce42-6095-770b-a3fc-ee06adb82133', 0, 0, NULL, '2026-12-31 22:39:46.329+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'd53ca837-ccf8-47a8-8fc9-5f98fd730e15', 'W6mcbWF3xA08whPB3Fr91yVHgQTA1xUFSc1vnX015Lo', '01a2ce42-6095-770b-a3fc-ee06adb82133', 1, 1, NULL, '2026-12-31 22:39:46.335+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '9a0b0605-dcdc-4aaa-bcf3-89e141d428b1', 'uEyy_YY_Yt43gz_gcG3BQmrDZ1K_XSkpHVuI3s_Hf68', '01a2ce42-6095-770b-a3fc-ee06adb82133', 2, 3, NULL, '2026-12-31 22:39:46.341+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'retry-0', 'CBx2K4oPs0XYtC0-CBK7xfU-2QL-a8-yqAcOaTwp6v0', '01a2ce42-6095-770b-a3fc-ee06adb82133', 4, 4, NULL, '2026-12-31 22:39:46.353+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2ce42-60b5-72c1-be35-db2e0ea7b294","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","format":"SWISS","tableSize":2,"rounds":null,"lives":3,"advancing":1,"scoring":"PLACEMENT","placePoints":null,"bestOf":null,"bestGames":null,"tieBreaks":["TOTAL_SCORE","WINS"],"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-31T22:39:46.357Z","witnesses":[],"registration":"CLOSED","maxEntrants":null,"checkIn":false,"checkInSeconds":null,"selfReport":false,"startsAt":null,"autoAdvance":false,"breakSeconds":0,"roundSeconds":null,"finalists":null,"schedule":{"isCheckInOpen":false,"roundEndsAt":null,"isTimeUp":false,"nextRoundAt":null,"hold":null}}', '2026-12-31 22:39:46.368+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '3b72931f-aeb8-4230-9b12-85aa6d6e1f83', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4"', '2026-12-31 22:39:46.637+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-534f-7428-a9fa-d0e46b7eca32', '56b0ed66-c9f6-4daa-b3a0-3e843cc0cf1b', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2ce42-61e5-7316-a908-c91f7bb03f95"', '2026-12-31 22:39:46.659+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '343e656e-95c8-4b52-98f0-4a554ca6ceb9', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 0, 0, NULL, '2026-12-31 22:39:46.678+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '56bdb80f-d85d-4889-b414-d5a9c36bacc8', '1PX0IxKMpOujRxGsyryDVZm28IfWjFYO_VjjQu-Cf2A', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 1, 1, NULL, '2026-12-31 22:39:46.684+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', '9f48d4ff-d307-4a25-b7ac-add5e40a2293', '1r1MVB1oHM2X3NgA2J2f8DxnBaMnf6k-uN8HpVnduCc', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 2, 3, NULL, '2026-12-31 22:39:46.692+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '84d023a8-ff48-48a0-9ba0-339f855c1c30', 'jVUAc66FzFCdfw2GEcEmnFZ1QgsHEqzTGzXh_JwGS5k', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 4, 4, NULL, '2026-12-31 22:39:46.698+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'af5aea4c-387b-4367-91aa-a0fed9b0970d', 'jVUAc66FzFCdfw2GEcEmnFZ1QgsHEqzTGzXh_JwGS5k', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 5, 5, NULL, '2026-12-31 22:39:46.703+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'ef7e75de-b242-4f9e-a102-b3e6bbabe111', 'cbHu64zX23Ewkj315ItyFgxY_lT0GwoYf_h5oqYtCw8', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 6, 6, NULL, '2026-12-31 22:39:46.71+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', 'b0fff3fe-3c29-4b5d-9697-dc331010319e', 'jVUAc66FzFCdfw2GEcEmnFZ1QgsHEqzTGzXh_JwGS5k', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 7, 7, NULL, '2026-12-31 22:39:46.718+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', 'de496d92-89a9-4374-90c4-e506afd20562', 'jVUAc66FzFCdfw2GEcEmnFZ1QgsHEqzTGzXh_JwGS5k', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 8, 8, NULL, '2026-12-31 22:39:46.723+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', '346b700d-7c58-46ff-ba50-288a3a189f96', 'jVUAc66FzFCdfw2GEcEmnFZ1QgsHEqzTGzXh_JwGS5k', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', 9, 9, NULL, '2026-12-31 22:39:46.73+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '749ce84c-babe-47fa-a69f-9eb3f79b264d', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2ce42-6231-7310-b2b9-aa18bdae667e', 0, 0, NULL, '2026-12-31 22:39:46.739+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'eea5821a-ebee-4878-bc7f-646c97c6f1d8', 'v63yerHtnU77iNG5jIORSDaCUskLbiA0i70hoJZ-GrY', '01a2ce42-6231-7310-b2b9-aa18bdae667e', 1, 1, NULL, '2026-12-31 22:39:46.745+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', '36f91f7c-db46-4401-9fb0-d47320b03224', 'Y8ziAcfCG6MrAEVnwmoTcjFlsQ-Kky98_fwqMb96mjk', '01a2ce42-6231-7310-b2b9-aa18bdae667e', 2, 3, NULL, '2026-12-31 22:39:46.751+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'ea38eee4-df7c-4e5c-b0d3-0b3508a08b8a', 'H3hDSONTPUVQkqV9LFR9Kwd14cCnb8CCa0lCPmCv9fg', '01a2ce42-6231-7310-b2b9-aa18bdae667e', 4, 4, NULL, '2026-12-31 22:39:46.758+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '8d3c6442-0a9f-4a70-b59a-0eedcdec9e50', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2ce42-624c-7476-8512-0040ebeef6d3', 0, 0, NULL, '2026-12-31 22:39:46.768+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '830a8530-d310-4872-82f8-13c6aa47ffc0', 'LgmRpR6U8LxvSRW699rFDBAH60xWXEKIw4sBBjGWQYM', '01a2ce42-624c-7476-8512-0040ebeef6d3', 1, 1, NULL, '2026-12-31 22:39:46.773+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'd033099e-340e-4231-8649-66bf1d1b13f0', 'gQii0JrdEFlq3yNbKFc3SeS9N4pMzxZIMgt5noGtuSE', '01a2ce42-624c-7476-8512-0040ebeef6d3', 2, 2, NULL, '2026-12-31 22:39:46.781+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'd1599e33-762d-47ae-b3c5-bc25fb25b4e5', 'GHrYRoieL8NgFzQb962wvqoTwAQLd5y3VcKu0CYjFEg', '01a2ce42-624c-7476-8512-0040ebeef6d3', 3, 4, NULL, '2026-12-31 22:39:46.787+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '0cf0ac85-590b-4fcc-9244-f422c9b1377b', '7ZgVEM2VHE51ZTv2ytEU_TRzoREpmEcQmBsKX6jtNyg', '01a2ce42-624c-7476-8512-0040ebeef6d3', 5, 5, NULL, '2026-12-31 22:39:46.794+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'oDTl_V2QqKClJqvr', '9ae6dc98b83299151a19bf455b2fa466', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.352+00', 'PLAYING', 6, 'f9903b88ffc6da5a8798953bfffaec7a06e235da6ba3b9da37338a4e21720220', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"5d40629b42fdfada533cb72f277694394c86db93da2f79a8f11f028c53ace403","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,2,1,3]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6","head":{"seq":6,"hash":"f9903b88ffc6da5a8798953bfffaec7a06e235da6ba3b9da37338a4e21720220","at":"2026-12-31T22:39:43.407Z"},"status":"PLAYING","departed":[],"mix":"9e4c723385e0e785d00b68c4203f4ff7509d58f97e38f0d48e59990c4284ecb4","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[650,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":650,"diceLeft":2},"zilches":[0,0],"opened":[true,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:43.407Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'UEyxsGmL-5ik1FuY', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'ship-captain-crew', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, '6M4kZBIrHQ3AP9LA', '5afba33c08ccbed62f24d0d30fc56433', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.419+00', 'PLAYING', 6, '77e937a8aa7bad52f2eed4533da6539b221bed6bde3074cb4a5081e465822712', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"210b0cac10539f772f8390513765c251bf4bf34e03666e03aa75ab0920f1fd0c","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,4,1,1,0,3]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-553a-7185-a0bd-739353c3cfe9","head":{"seq":6,"hash":"77e937a8aa7bad52f2eed4533da6539b221bed6bde3074cb4a5081e465822712","at":"2026-12-31T22:39:43.466Z"},"status":"PLAYING","departed":[],"mix":"de9feed8df689853b651730f6676bb0e72f57bd04172b3ff0f70beb246d0ceaa","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6],"dice":[1,4,2,6],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-31T22:39:43.466Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'fj9nCM3hJVYheXQ5', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'slam', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'bBRYX1MJrYeUaMuf', 'd5fa5101b199ef76e7262fc6194eb39d', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.477+00', 'PLAYING', 6, 'd1073bb890df3ef6c3f1ad16bdd068536cba28a6773fc39b310145c4e1292693', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"56cd49b4db98d5e73cec3d1d224124f61f60c27a34b3e54a8d781979e16884f6","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,2,1,0,3]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5574-76fb-bc8e-8ab829040a25","head":{"seq":6,"hash":"d1073bb890df3ef6c3f1ad16bdd068536cba28a6773fc39b310145c4e1292693","at":"2026-12-31T22:39:43.508Z"},"status":"PLAYING","departed":[],"mix":"14bd5680a7e6a40eb783c5e51938ace9ee3050512affc920d21baf0b71fbe7b0","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[2,0],"places":[null,null],"ending":null,"state":{"slamNumber":6,"dice":[4,3,6],"rolledBy":0,"turnRolls":2,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:39:43.508Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '7GHTs_cBGq5goQu3', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'snake-eyes', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'gQj6hoPUAdgcbDMo', '988661d3252ea0811935db63b5ff6662', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.518+00', 'PLAYING', 6, '0da040f6859d87c84bdf9fff7367960591bcb844ccd207549cf968fbd67a38ba', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"0dfc5743b944f01edb883c167cb5e68022148c3021f9f368fecae09f6a003ecd","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,6,6,1,6,5]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,4,5,1,1,0]}],"id":"01a2ce42-559d-73ac-bea3-644c72f7d910","head":{"seq":6,"hash":"0da040f6859d87c84bdf9fff7367960591bcb844ccd207549cf968fbd67a38ba","at":"2026-12-31T22:39:43.579Z"},"status":"PLAYING","departed":[],"mix":"bfaac8b039d7f680ff7729fb528f0e694dabbfdcaa42252e9421d0c5dac9b8af","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[18,18],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":18,"place":null},{"seats":[1],"throwers":[1],"score":18,"place":null}],"lastThrow":{"seat":0,"inRing":[6,5,2,2],"outside":[6,3]}}},"waitingSince":"2026-12-31T22:39:43.579Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'lc-173FUbfLW-18u', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'whamee', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'gAsLQyVI24OGGaq8', 'bb77fcc652667226c60a5293d0983ebf', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.589+00', 'PLAYING', 6, '3afadbc40da34d9f8b3d454076716f9b26be169df2047245753ad2bbc2a8ea59', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"598e50df255a8076f489c8ee4f377820ed1b18bf67672cd491d70a73fe453e4c","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,0,0,1,1,2]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,0,2,1,1,0]}],"id":"01a2ce42-55e4-74cb-ba05-0da11a40cb4f","head":{"seq":6,"hash":"3afadbc40da34d9f8b3d454076716f9b26be169df2047245753ad2bbc2a8ea59","at":"2026-12-31T22:39:43.617Z"},"status":"PLAYING","departed":[],"mix":"3a0680634090115c71ecd488d801058e7d091a82338c19216d24775fa8ba62c3","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[12,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[5,3,4,1,3],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":12,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T22:39:43.617Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '2Tq3oUVCit8euwMu', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'CeAXc95kk26WCCnG', '06d09d16f65a9c320acef148911bd1ee', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.623+00', 'PLAYING', 4, '41940fb50aabde2146aff744b5d3105f17a8699b885f5401f3c3f3bc77a7956d', '2027-01-30 22:39:43.642+00', '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"ecfb0bdcee52621de2f8a43b8f76c1b95df667111683b11451cd6acfd56f5371","moveSeconds":2592000,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,1,1,2,1]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5606-71bd-acb7-9212b6cf2863","head":{"seq":4,"hash":"41940fb50aabde2146aff744b5d3105f17a8699b885f5401f3c3f3bc77a7956d","at":"2026-12-31T22:39:43.642Z"},"status":"PLAYING","departed":[],"mix":"b51791619879b3ec3f0563331e0b5d1803a42a61f085d84ce131b41f61253d81","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,6,5,3,2,4],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:43.642Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 's7yAUVMfNOAwpV67', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'MJYIlLbdy1892Tbo', NULL, NULL, NULL, NULL, NULL, '2026-12-31 22:39:43.654+00', 'PLAYING', 6, 'e5da7d92180e9a3a32b5f82dafe868e6c6ed45838a2023e64dcf709a11f5fdd7', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5626-716d-850b-b4361d3b521d","head":{"seq":6,"hash":"e5da7d92180e9a3a32b5f82dafe868e6c6ed45838a2023e64dcf709a11f5fdd7","at":"2026-12-31T22:39:43.682Z"},"status":"PLAYING","departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:43.682Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'dHUhEEs5_4mVJjbi', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'slam', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'xacYsy0T-TYTkCrj', 'eb310686e1f27ed82be8dd4c4db6882a', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.729+00', 'VOID', 5, '13cca4c622f391efef277a08dc466a77661d39fbb7f41ba3e680ebbabd2823bf', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"5389f1ec7358c1f42340b4394657e8c72b6330577dce78ce74121f2ac79091f3","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,1]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5670-7710-8954-ac3fe7253eee","head":{"seq":5,"hash":"13cca4c622f391efef277a08dc466a77661d39fbb7f41ba3e680ebbabd2823bf","at":"2026-12-31T22:39:43.745Z"},"status":"VOID","departed":[],"mix":"01fcc066d41c794777763c889450a59c1459fdc739987123b40a9c010352ea79","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":6,"dice":[6],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:39:43.741Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null}', 0, NULL, NULL, '{}', NULL, '4Hbnomgq6bQX4FSQ', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'snake-eyes', 'PUBLIC', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, NULL, '2ac66e0068f099bdba0a03a42abd07bf', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.692+00', 'FINISHED', 7, '10fc721149a55df5e752d64130f4f5780b9fa0ddfc4fe68d6ac0b6cfed6dfe29', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"84f0bd89d5c4f858f2ac0f457ff4a05c1a913a4b9fa0c5a04628c55bed59eab8","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[11,1,5,2,3,2]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,3,2,1,3,3]}],"id":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","head":{"seq":7,"hash":"10fc721149a55df5e752d64130f4f5780b9fa0ddfc4fe68d6ac0b6cfed6dfe29","at":"2026-12-31T22:39:44.072Z"},"status":"FINISHED","departed":[],"mix":"609d131b495d6ade89af6c93add29a511665f3aacd79c3b5aee67265d8005e68","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[22,8],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":22,"place":1},{"seats":[1],"throwers":[1],"score":8,"place":2}],"lastThrow":{"seat":0,"inRing":[6,1,3,5],"outside":[6,5]}}},"waitingSince":"2026-12-31T22:39:43.722Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]}}', 0, NULL, NULL, '{}', NULL, NULL, false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5686-7038-a477-369ade06fdea', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'sWEfIcg0w37HG31B', '5677d916935d59c97f93cf3beddb153d', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:43.751+00', 'LOBBY', 1, 'db007db349eaa95a7de8402563b7d9bc6364466aaaedb74cb8b7b4af74698e26', '2027-01-01 22:39:43.755+00', '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"f654d0a5c610dace99ae74726ddd5f3a9c45bb46df3fe95b64558108a985090c","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5686-7038-a477-369ade06fdea","head":{"seq":1,"hash":"db007db349eaa95a7de8402563b7d9bc6364466aaaedb74cb8b7b4af74698e26","at":"2026-12-31T22:39:43.755Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'bYWa5cVgcbQpFiBo', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'c7913202ab629f5c6425b6d04bf41734', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:44.552+00', 'FINISHED', 20, '7f864c8aecb92ce2e2bbabe38fde6bf4d20ca024547b019c2c07999933b96adf', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":"01a2ce42-5971-71d7-b37f-1db340b98964","table":"01a2ce42-59a6-7510-8604-23f3a1e150b1","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"d48e45d07a460a45dec7c6db59d6a48e4a8513bf3be8d744c385975d7aee690e","moveSeconds":null,"missedTurns":2,"players":["01a2ce42-544a-774b-ad32-39997c8943cf","01a2ce42-598a-7245-955c-4abb905b1aab"]},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[6,3,1,3,8,2]},{"player":"01a2ce42-598a-7245-955c-4abb905b1aab","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[5,3,0,0,3,1]}],"id":"01a2ce42-59a6-7510-8604-2bab33cdcc98","head":{"seq":20,"hash":"7f864c8aecb92ce2e2bbabe38fde6bf4d20ca024547b019c2c07999933b96adf","at":"2026-12-31T22:39:44.659Z"},"status":"FINISHED","departed":[],"mix":"ef4f32d9c0407a484f8f4a6d8b4d7f9585062eb782ef40a931d2da9ee2fe05d0","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[1700,1350],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":1}},"waitingSince":"2026-12-31T22:39:44.659Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'ln2g7J1NWDhKiOfm', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '56dce7d039f6f1c126816ba6f9c8d16d', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:44.553+00', 'PLAYING', 4, '2de6453249137096a0bdc1f691a03dffeb7062ca9c9e6e8bf59a6d533d4b24bd', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":"01a2ce42-5971-71d7-b37f-1db340b98964","table":"01a2ce42-59a6-7510-8604-26dfb4dccc37","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"ecf8957f8ca28741ff1208a20d650700d23b0cf8b206be69145796dcbc0327d6","moveSeconds":null,"missedTurns":2,"players":["01a2ce42-5480-734f-9eb9-af6355e8ef21","01a2ce42-597c-743b-b8ae-776e67876bc0"]},"seats":[{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,2,0,0,2,0]},{"player":"01a2ce42-597c-743b-b8ae-776e67876bc0","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-59a6-7510-8604-2f53171ec31e","head":{"seq":4,"hash":"2de6453249137096a0bdc1f691a03dffeb7062ca9c9e6e8bf59a6d533d4b24bd","at":"2026-12-31T22:39:44.674Z"},"status":"PLAYING","departed":[],"mix":"5ec64189dfc7c1a3b4e94037390765c3fb2145caa9a5542999f3aca7fb9a6c82","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[2,2,1,5,5,1],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:44.674Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'ag2dUfLIqRKkLRjF', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, '6MEe337-5vY_wvKQ', 'b38bedc4cf38c1d58cc29c6a678dc237', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:44.807+00', 'FINISHED', 6, '3094a99db609ea4b09d4b3eb146b2af2c2a3625e259cb41c409546013640ee96', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"4cee74d8b5dd4aae428a40ddf387684c737a09049eb1e685d83f5d6fc8546c1e","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-5a46-7383-ab74-0c2f2c822497","seedHash":null,"bot":null,"missed":0,"faces":[4,2,4,4,4,6]},{"player":"01a2ce42-5a5a-77d8-9e50-dc4830208ab4","seedHash":null,"bot":null,"missed":0,"faces":[2,3,2,1,2,2]}],"id":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","head":{"seq":6,"hash":"3094a99db609ea4b09d4b3eb146b2af2c2a3625e259cb41c409546013640ee96","at":"2026-12-31T22:39:44.884Z"},"status":"FINISHED","departed":[],"mix":"3d5f669d0f245c4ee5826c80a7ddd763aff306ebf95b12a2229b1be7c2de84f8","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[21,18],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":21,"place":1},{"seats":[1],"throwers":[1],"score":18,"place":2}],"lastThrow":{"seat":0,"inRing":[3,6],"outside":[1,6,5,4]}}},"waitingSince":"2026-12-31T22:39:44.884Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', '01a2ce42-5a2d-72a0-aa36-40b210dac62f', 'aqzwYZkXvCbdohWx', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-5be3-7295-9379-114e99f192be', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'snake-eyes', 'PRIVATE', NULL, 2, NULL, false, 'QWt9kcWsHY__lPBR', '622362b974fc2fb347962aae15326a52', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:45.124+00', 'LOBBY', 1, '1dd2b443c879c0b9daa67526c59e6835495ea5c6bcb39a2503fe54c11f460aae', '2027-01-01 22:39:45.124+00', '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"7485f8d855dc388ccb356cd0842f32c1b8a0af88c14bc932ae48483545e6216b","moveSeconds":86400,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-5a46-7383-ab74-0c2f2c822497","seedHash":null,"bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-5be3-7295-9379-114e99f192be","head":{"seq":1,"hash":"1dd2b443c879c0b9daa67526c59e6835495ea5c6bcb39a2503fe54c11f460aae","at":"2026-12-31T22:39:45.124Z"},"status":"LOBBY","departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', '01a2ce42-5a2d-72a0-aa36-40b210dac62f', 'ooFSMFfVYqUfY80N', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'snake-eyes', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, '81lh99jp6lFOM38y', 'cfa7921be04e0bbb48fbd9efa55a0713', 'rollbook/2:_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:46.204+00', 'FINISHED', 11, '6cfbdf6ce4d65690877c484e5a3a2fcdd6a1bacfe39572dae1142a663bd2c306', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"38ec632ee4ef885bb5c0dd882dc4d7dab198b813fcce6962fb473540b20040f5","moveSeconds":null,"missedTurns":2,"players":null,"format":"rollbook/2","serverKey":"XpFN1za_cR8hHMpLRxXzMiWrjcH9ljlokvPuQF3P26Y","witnesses":[{"key":"rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro","commitment":"f48285391dd0d9d15e4b18a234084f9dd1808a0d4d3c50c168728d084cf945d8"}]},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,5,4,7,2,2]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[4,3,2,4,5,6]}],"id":"01a2ce42-6013-73ae-b550-13a8aef76db8","head":{"seq":11,"hash":"6cfbdf6ce4d65690877c484e5a3a2fcdd6a1bacfe39572dae1142a663bd2c306","at":"2026-12-31T22:39:46.298Z"},"status":"FINISHED","departed":[],"mix":"c87c59e14c1cf5015cae7171026cd97a61d1087b0e9c56dee9b6ff6b19757467","rollsUsed":4,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[16,30],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":16,"place":2},{"seats":[1],"throwers":[1],"score":30,"place":1}],"lastThrow":{"seat":1,"inRing":[1,5,2,5,6],"outside":[6]}}},"waitingSince":"2026-12-31T22:39:46.298Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'OSeIfe7En-EdRSlj', false, NULL, NULL, '{}', '{01a2ce42-6005-7472-a81a-99971e267da7}');
INSERT INTO public."Match" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-544a-774b-ad32-39997c8943cf', 2, NULL, true, 'WNzbLv2C8_4utDPF', 'ceb255959f090b1bb63deef17e1d3b50', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:46.328+00', 'PLAYING', 4, 'd27615d257fa1c109e06c71342122e630ed1d117aac2cabc9e796772f1609e10', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"964854bd7c4d4aa075ed29ff9c4c640f8404700acdea545025ba35d9441f714d","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-544a-774b-ad32-39997c8943cf","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,2,2,0,2,0]},{"player":"01a2ce42-5480-734f-9eb9-af6355e8ef21","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-6095-770b-a3fc-ee06adb82133","head":{"seq":4,"hash":"d27615d257fa1c109e06c71342122e630ed1d117aac2cabc9e796772f1609e10","at":"2026-12-31T22:39:46.351Z"},"status":"PLAYING","departed":[],"mix":"95e12c69d8e4195bd48d8265b24265b0f47a273ff5987d8a57d9256081f589b4","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,2,3,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:46.351Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, '3vPG5EWNj4K7tll-', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'ship-captain-crew', 'PRIVATE', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 2, NULL, true, 'puBB-tAw9U3-Ynjw', '73fce1eb98eb1b18bbc7d609f3c2740a', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:46.676+00', 'FINISHED', 9, 'a64806ba45ed7d32956e368a1c9a7bdc3840c3193d2acba1f93977ccafdd39b0', NULL, '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"0c2bfe79441486285357ac8c2ce1c29a4714f36250b00dff763810eaa80c337a","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[2,0,1,2,1,3]},{"player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[3,3,3,2,0,2]}],"id":"01a2ce42-61f4-7043-ab63-969f83bdd6a4","head":{"seq":9,"hash":"a64806ba45ed7d32956e368a1c9a7bdc3840c3193d2acba1f93977ccafdd39b0","at":"2026-12-31T22:39:46.727Z"},"status":"FINISHED","departed":[],"mix":"3d5968ffc80631d0fa040cba8295e83f1989f2f67967ab0af4c0be280cc4dbd7","rollsUsed":5,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1,-1],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5,4],"dice":[6,3],"cargo":9},{"seat":1,"setAside":[6],"dice":[2,2,4,1],"cargo":null}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5,4],"dice":[6,3],"cargo":9},{"seat":1,"setAside":[6],"dice":[2,2,4,1],"cargo":null}],"winner":0},"potsWon":1,"chips":[1,-1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-31T22:39:46.727Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null}', 0, NULL, NULL, '{}', NULL, 'CHtmyU_ovn7p8CEi', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'whamee', 'PRIVATE', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 2, NULL, true, 'iA0uHh2BHrVMeiYM', '9f14c262da274d1de4ea0bc107d3f44d', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:46.737+00', 'PLAYING', 4, '557d65fb42aa3dfe4cdfc79be2bc2f92052a869a4a497fe64af2cf505d7a257f', '2026-12-31 22:39:48.756+00', '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"f202864126149fa143e391589caebcd9441d3e93de65a87ce7caf3ef77365cbe","moveSeconds":2,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[2,1,0,0,1,1]},{"player":"01a2ce42-61e5-7316-a908-c91f7bb03f95","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-6231-7310-b2b9-aa18bdae667e","head":{"seq":4,"hash":"557d65fb42aa3dfe4cdfc79be2bc2f92052a869a4a497fe64af2cf505d7a257f","at":"2026-12-31T22:39:46.756Z"},"status":"PLAYING","departed":[],"mix":"d682088756224fa43f6d27aa63ceaed0416fa496c54eb944c445e0b77ba0f922","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,6,2,1,5],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-31T22:39:46.756Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'OCE32NvDxx5qmOSt', false, NULL, NULL, '{}', '{}');
INSERT INTO public."Match" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'greedy', 'PRIVATE', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 3, NULL, true, 'gc3aDr_4M26pbOuP', '5dfe5022cffb942d371e64d7f28ed3d9', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, NULL, NULL, '2026-12-31 22:39:46.766+00', 'PLAYING', 5, '73e471a4ef5c5dd62f25bdc24415c425dd70140756bf738d5b23fa397aacef2f', '2026-12-31 22:39:46.792+00', '{"setup":{"app":"01a2ce42-5348-72f3-8749-4cb55e8afb61","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"563666cdd2b442996adcff4da93f97b78446e1e3df6d7cd6481309444167546d","moveSeconds":null,"missedTurns":2,"players":null},"seats":[{"player":"01a2ce42-61d0-7377-8ba4-3639aa3c3fb4","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,2,0,2,0,2]},{"player":"01a2ce42-625b-7558-9daa-8f32717dd966","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ce42-6261-75df-a97e-8954e926f594","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"id":"01a2ce42-624c-7476-8512-0040ebeef6d3","head":{"seq":5,"hash":"73e471a4ef5c5dd62f25bdc24415c425dd70140756bf738d5b23fa397aacef2f","at":"2026-12-31T22:39:46.792Z"},"status":"PLAYING","departed":[],"mix":"0cd617cb7fc7e4e9d49d377aaaff8946d0adfcb3a0ad3851f1c8e479e3484302","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[0,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[1,0,0],"opened":[false,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-31T22:39:46.792Z","clockPlayingFor":null,"endReason":null,"amendment":null}', 0, NULL, NULL, '{}', NULL, 'wvYXEsT_UkILjxVQ', false, NULL, NULL, '{}', '{}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-54ef-76eb-bf47-3babc6f9d6f6', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-553a-7185-a0bd-739353c3cfe9', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5574-76fb-bc8e-8ab829040a25', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-559d-73ac-bea3-644c72f7d910', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-55e4-74cb-ba05-0da11a40cb4f', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5606-71bd-acb7-9212b6cf2863', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5626-716d-850b-b4361d3b521d', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', '01a2ce42-544a-774b-ad32-39997c8943cf', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5670-7710-8954-ac3fe7253eee', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5686-7038-a477-369ade06fdea', '01a2ce42-544a-774b-ad32-39997c8943cf', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', '01a2ce42-544a-774b-ad32-39997c8943cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-564b-75f6-9d36-9ca9ceb2d821', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', '01a2ce42-544a-774b-ad32-39997c8943cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-59a6-7510-8604-2bab33cdcc98', '01a2ce42-598a-7245-955c-4abb905b1aab', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-59a6-7510-8604-2f53171ec31e', '01a2ce42-597c-743b-b8ae-776e67876bc0', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a46-7383-ab74-0c2f2c822497', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a5a-77d8-9e50-dc4830208ab4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-5be3-7295-9379-114e99f192be', '01a2ce42-5a46-7383-ab74-0c2f2c822497', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-544a-774b-ad32-39997c8943cf', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', '01a2ce42-544a-774b-ad32-39997c8943cf', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6095-770b-a3fc-ee06adb82133', '01a2ce42-5480-734f-9eb9-af6355e8ef21', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-61f4-7043-ab63-969f83bdd6a4', '01a2ce42-61e5-7316-a908-c91f7bb03f95', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-6231-7310-b2b9-aa18bdae667e', '01a2ce42-61e5-7316-a908-c91f7bb03f95', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ce42-624c-7476-8512-0040ebeef6d3', '01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (64, 'match.started', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', '{}', 0, '2026-12-31 22:39:46.692+00', '2026-12-31 22:39:46.692+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (65, 'match.turn', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', '{"seq": 3, "game": "ship-captain-crew", "seat": 0, "deadline": null, "playerId": "01a2ce42-61d0-7377-8ba4-3639aa3c3fb4", "tournamentId": null}', 0, '2026-12-31 22:39:46.692+00', '2026-12-31 22:39:46.692+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (66, 'match.turn', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', '{"seq": 6, "game": "ship-captain-crew", "seat": 1, "deadline": null, "playerId": "01a2ce42-61e5-7316-a908-c91f7bb03f95", "tournamentId": null}', 0, '2026-12-31 22:39:46.71+00', '2026-12-31 22:39:46.71+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (67, 'match.ended', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-61f4-7043-ab63-969f83bdd6a4', '{}', 0, '2026-12-31 22:39:46.73+00', '2026-12-31 22:39:46.73+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (68, 'match.started', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-6231-7310-b2b9-aa18bdae667e', '{}', 0, '2026-12-31 22:39:46.751+00', '2026-12-31 22:39:46.751+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (69, 'match.turn', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-6231-7310-b2b9-aa18bdae667e', '{"seq": 3, "game": "whamee", "seat": 0, "deadline": "2026-12-31T22:39:48.750Z", "playerId": "01a2ce42-61d0-7377-8ba4-3639aa3c3fb4", "tournamentId": null}', 0, '2026-12-31 22:39:46.751+00', '2026-12-31 22:39:46.751+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (70, 'match.started', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-624c-7476-8512-0040ebeef6d3', '{}', 0, '2026-12-31 22:39:46.787+00', '2026-12-31 22:39:46.787+00', '{}');
INSERT INTO public."OutboxEvent" VALUES (71, 'match.turn', '01a2ce42-5348-72f3-8749-4cb55e8afb61', '01a2ce42-624c-7476-8512-0040ebeef6d3', '{"seq": 4, "game": "greedy", "seat": 0, "deadline": null, "playerId": "01a2ce42-61d0-7377-8ba4-3639aa3c3fb4", "tournamentId": null}', 0, '2026-12-31 22:39:46.787+00', '2026-12-31 22:39:46.787+00', '{}');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Zoë', 'Zoë', '2026-12-31 22:39:43.179+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'O’Brien', 'O’Brien', '2026-12-31 22:39:43.239+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-56db-7696-9fbd-7026609955ca', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Erased player', NULL, '2026-12-31 22:39:43.836+00', '2026-12-31 22:39:43.899+00', '2026-12-31 22:39:43.856+00', false, NULL, '2026-12-31 22:39:48.899+00', NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-597c-743b-b8ae-776e67876bc0', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Gus', 'Gus', '2026-12-31 22:39:44.509+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-598a-7245-955c-4abb905b1aab', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Hal', 'Hal', '2026-12-31 22:39:44.523+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Kit', 'Kit', '2026-12-31 22:39:44.712+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-5a5a-77d8-9e50-dc4830208ab4', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Lu', 'Lu', '2026-12-31 22:39:44.731+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-61d0-7377-8ba4-3639aa3c3fb4', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Ivy', 'Ivy', '2026-12-31 22:39:46.641+00', NULL, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public."Player" VALUES ('01a2ce42-61e5-7316-a908-c91f7bb03f95', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Jo', 'Jo', '2026-12-31 22:39:46.662+00', NULL, NULL, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'slam', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'slam', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', 'snake-eyes', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 1, 1, 21, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,2,4,4,4,6}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-5a5a-77d8-9e50-dc4830208ab4', 'snake-eyes', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 1, 0, 18, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{2,3,2,1,2,2}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-544a-774b-ad32-39997c8943cf', 'snake-eyes', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 2, 0, 16, 20.343702511473843, 7.82288719288111, -3.1249590671694847, '{15,6,9,9,5,4}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ce42-5480-734f-9eb9-af6355e8ef21', 'snake-eyes', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 2, 2, 30, 29.656297488526157, 7.82288719288111, 6.187635909882829, '{4,6,4,5,8,9}');


--
-- Data for Name: PresenceNode; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceNode" VALUES ('65899c47-9ab4-4eb2-888c-1047e6eec19f', '2026-12-31 22:39:54.95+00');


--
-- Data for Name: PresenceShard; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PresenceShard" VALUES ('65899c47-9ab4-4eb2-888c-1047e6eec19f', '97', 1, '{01a2ce42-5a46-7383-ab74-0c2f2c822497}');


--
-- Data for Name: Queue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Queue" VALUES ('01a2ce42-5a2d-72a0-aa36-40b210dac62f', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Ranked', 'snake-eyes', NULL, '{"teams": 2, "target": 21, "accuracy": 3}', 2, 86400, true, false, NULL, '2026-12-31 22:39:44.685+00', NULL);


--
-- Data for Name: QueueSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."QueueSeat" VALUES ('01a2ce42-5a2d-72a0-aa36-40b210dac62f', '01a2ce42-5a5a-77d8-9e50-dc4830208ab4', '01a2ce42-5aa3-75b4-a135-f3af11a6bc19', false, 0, '2026-12-31 22:39:44.837+00', '2026-12-31 22:39:44.837+00');
INSERT INTO public."QueueSeat" VALUES ('01a2ce42-5a2d-72a0-aa36-40b210dac62f', '01a2ce42-5a46-7383-ab74-0c2f2c822497', '01a2ce42-5be3-7295-9379-114e99f192be', true, 3.437685252509457, '2026-12-31 22:39:45.122+00', '2026-12-31 22:39:45.122+00');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', '01a2ce42-58d1-7198-b768-e030c3fe7412', 3, '[{"place": null, "score": 0, "entrantId": "01a2ce42-5844-7362-8f89-8652a49338fc"}, {"place": null, "score": 1000, "entrantId": "01a2ce42-5845-7526-97c8-89bab756168a"}, {"place": null, "score": 2000, "entrantId": "01a2ce42-5845-7526-97c8-8c1223514592"}]', 'ORGANISER', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.365+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', '01a2ce42-58d1-7198-b768-e5b465d63f42', 4, '[{"place": null, "score": 50, "entrantId": "01a2ce42-5845-7526-97c8-82a8fd828662"}, {"place": null, "score": 1050, "entrantId": "01a2ce42-5845-7526-97c8-865613382521"}, {"place": null, "score": 2050, "entrantId": "01a2ce42-5845-7526-97c8-9142de18e8d2"}]', 'ORGANISER', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.39+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', '01a2ce42-58d1-7198-b768-e030c3fe7412', 5, '[{"place": null, "score": 100, "entrantId": "01a2ce42-5844-7362-8f89-8652a49338fc"}, {"place": null, "score": 1100, "entrantId": "01a2ce42-5845-7526-97c8-89bab756168a"}, {"place": null, "score": 2100, "entrantId": "01a2ce42-5845-7526-97c8-8c1223514592"}]', 'ORGANISER', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.409+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', '01a2ce42-59a6-7510-8604-23f3a1e150b1', 3, '[{"place": 1, "score": 1700, "entrantId": "01a2ce42-599a-774c-9934-aefbbdf5a3d4"}, {"place": 2, "score": 1350, "entrantId": "01a2ce42-599a-774c-9934-bac248a00565"}]', 'MATCH', NULL, '2026-12-31 22:39:44.797+00');


--
-- Data for Name: Season; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Season" VALUES ('01a2ce42-5a2d-72a0-aa36-44cf2253c358', '01a2ce42-5a2d-72a0-aa36-40b210dac62f', 1, 'Season 1', '2026-12-31 22:39:44.685+00', NULL);


--
-- Data for Name: SeasonMatch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonMatch" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a2d-72a0-aa36-44cf2253c358');
INSERT INTO public."SeasonMatch" VALUES ('01a2ce42-5be3-7295-9379-114e99f192be', '01a2ce42-5a2d-72a0-aa36-44cf2253c358');


--
-- Data for Name: SeasonRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonRecord" VALUES ('01a2ce42-5a46-7383-ab74-0c2f2c822497', '01a2ce42-5a2d-72a0-aa36-44cf2253c358', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 1, 1, 21, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{4,2,4,4,4,6}');
INSERT INTO public."SeasonRecord" VALUES ('01a2ce42-5a5a-77d8-9e50-dc4830208ab4', '01a2ce42-5a2d-72a0-aa36-44cf2253c358', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 1, 0, 18, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{2,3,2,1,2,2}');


--
-- Data for Name: SeasonSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SeasonSeat" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a46-7383-ab74-0c2f2c822497', '01a2ce42-5a2d-72a0-aa36-44cf2253c358', 1, 21, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."SeasonSeat" VALUES ('01a2ce42-5aa3-75b4-a135-f3af11a6bc19', '01a2ce42-5a5a-77d8-9e50-dc4830208ab4', '01a2ce42-5a2d-72a0-aa36-44cf2253c358', 2, 18, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', 'XpFN1za_cR8hHMpLRxXzMiWrjcH9ljlokvPuQF3P26Y', '2026-12-31 22:39:42.724+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('f9e77f42d2bc880263a319c37c2c7e80ad50d7cbd0759dde4fb421a7f0c38d58', '18898e0ddec26666029e36bbb3d3cd96fc85114912b7724bd5a8de297d493129', '2027-01-01 22:39:43.92+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 7, '2026-12-31 22:39:44.169+00', '2026-12-31 22:39:44.452+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-31 22:39:44.497+00', '2026-12-31 22:39:44.797+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"hold": null, "isTimeUp": false, "graceEndsAt": null, "isCheckInOpen": false, "breakStartedAt": null, "roundStartedAt": null}');
INSERT INTO public."Tournament" VALUES ('01a2ce42-60b5-72c1-be35-db2e0ea7b294', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "bestGames": null, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-31 22:39:46.357+00', '2026-12-31 22:39:46.357+00', '{}', '{"checkIn": false, "startsAt": null, "finalists": null, "selfReport": false, "autoAdvance": false, "maxEntrants": null, "breakSeconds": 0, "registration": "CLOSED", "roundSeconds": null, "checkInSeconds": null}', NULL, '{"isCheckInOpen": false}');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 1, '{"{01a2ce42-5844-7362-8f89-8652a49338fc} was entered.","{01a2ce42-5845-7526-97c8-82a8fd828662} was entered.","{01a2ce42-5845-7526-97c8-865613382521} was entered.","{01a2ce42-5845-7526-97c8-89bab756168a} was entered.","{01a2ce42-5845-7526-97c8-8c1223514592} was entered.","{01a2ce42-5845-7526-97c8-9142de18e8d2} was entered."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.194+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce42-5844-7362-8f89-8652a49338fc}, {01a2ce42-5845-7526-97c8-89bab756168a}, {01a2ce42-5845-7526-97c8-8c1223514592}.","Round 1, table 2 seats {01a2ce42-5845-7526-97c8-82a8fd828662}, {01a2ce42-5845-7526-97c8-865613382521}, {01a2ce42-5845-7526-97c8-9142de18e8d2}."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.228+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 3, '{"Round 1, table 1 has the result {01a2ce42-5844-7362-8f89-8652a49338fc} 0, {01a2ce42-5845-7526-97c8-89bab756168a} 1000, {01a2ce42-5845-7526-97c8-8c1223514592} 2000."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.365+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 4, '{"Round 1, table 2 has the result {01a2ce42-5845-7526-97c8-82a8fd828662} 50, {01a2ce42-5845-7526-97c8-865613382521} 1050, {01a2ce42-5845-7526-97c8-9142de18e8d2} 2050."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.39+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 5, '{"Round 1, table 1 was corrected: {01a2ce42-5844-7362-8f89-8652a49338fc} from 0 to 100, {01a2ce42-5845-7526-97c8-89bab756168a} from 1000 to 1100, {01a2ce42-5845-7526-97c8-8c1223514592} from 2000 to 2100."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.409+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 6, '{"{01a2ce42-5844-7362-8f89-8652a49338fc} has a penalty of 1{+01a2ce42-592e-7394-ab69-86ddaa1de2c8}."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.429+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 7, '{"Round 2 was seated.","Round 2, table 1 seats {01a2ce42-5845-7526-97c8-865613382521}, {01a2ce42-5845-7526-97c8-9142de18e8d2}, {01a2ce42-5844-7362-8f89-8652a49338fc}.","Round 2, table 2 seats {01a2ce42-5845-7526-97c8-89bab756168a}, {01a2ce42-5845-7526-97c8-8c1223514592}, {01a2ce42-5845-7526-97c8-82a8fd828662}."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.452+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', 1, '{"{01a2ce42-599a-774c-9934-aefbbdf5a3d4} was entered.","{01a2ce42-599a-774c-9934-b1e8ba9e2290} was entered.","{01a2ce42-599a-774c-9934-b6583b47da47} was entered.","{01a2ce42-599a-774c-9934-bac248a00565} was entered."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.536+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ce42-599a-774c-9934-aefbbdf5a3d4}, {01a2ce42-599a-774c-9934-bac248a00565}.","Round 1, table 2 seats {01a2ce42-599a-774c-9934-b1e8ba9e2290}, {01a2ce42-599a-774c-9934-b6583b47da47}."}', '01a2ce42-534f-7428-a9fa-d0e46b7eca32', '2026-12-31 22:39:44.549+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', 3, '{"Round 1, table 1 has the result {01a2ce42-599a-774c-9934-aefbbdf5a3d4} 1700 (place 1), {01a2ce42-599a-774c-9934-bac248a00565} 1350 (place 2)."}', NULL, '2026-12-31 22:39:44.797+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce42-5829-705e-9845-8df32d4e6256', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ce42-5971-71d7-b37f-1db340b98964', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2ce42-58d1-7198-b768-e5b465d63f42', '01a2ce42-5829-705e-9845-8df32d4e6256', 1, 2, '2', '{01a2ce42-5845-7526-97c8-82a8fd828662,01a2ce42-5845-7526-97c8-865613382521,01a2ce42-5845-7526-97c8-9142de18e8d2}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2ce42-5845-7526-97c8-82a8fd828662"}, {"place": null, "score": 1050, "entrantId": "01a2ce42-5845-7526-97c8-865613382521"}, {"place": null, "score": 2050, "entrantId": "01a2ce42-5845-7526-97c8-9142de18e8d2"}]', 'ORGANISER', '{}', NULL, 1, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce42-58d1-7198-b768-e030c3fe7412', '01a2ce42-5829-705e-9845-8df32d4e6256', 1, 1, '1', '{01a2ce42-5844-7362-8f89-8652a49338fc,01a2ce42-5845-7526-97c8-89bab756168a,01a2ce42-5845-7526-97c8-8c1223514592}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2ce42-5844-7362-8f89-8652a49338fc"}, {"place": null, "score": 1100, "entrantId": "01a2ce42-5845-7526-97c8-89bab756168a"}, {"place": null, "score": 2100, "entrantId": "01a2ce42-5845-7526-97c8-8c1223514592"}]', 'ORGANISER', '{}', NULL, 2, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce42-5958-7551-83bd-af8c8fe32032', '01a2ce42-5829-705e-9845-8df32d4e6256', 2, 6, '1', '{01a2ce42-5845-7526-97c8-865613382521,01a2ce42-5845-7526-97c8-9142de18e8d2,01a2ce42-5844-7362-8f89-8652a49338fc}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce42-5958-7551-83bd-b2df3e29d35e', '01a2ce42-5829-705e-9845-8df32d4e6256', 2, 7, '2', '{01a2ce42-5845-7526-97c8-89bab756168a,01a2ce42-5845-7526-97c8-8c1223514592,01a2ce42-5845-7526-97c8-82a8fd828662}', NULL, NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce42-59a6-7510-8604-26dfb4dccc37', '01a2ce42-5971-71d7-b37f-1db340b98964', 1, 9, '2', '{01a2ce42-599a-774c-9934-b1e8ba9e2290,01a2ce42-599a-774c-9934-b6583b47da47}', '01a2ce42-59a6-7510-8604-2f53171ec31e', NULL, NULL, NULL, '{}', NULL, 0, '[]', NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ce42-59a6-7510-8604-23f3a1e150b1', '01a2ce42-5971-71d7-b37f-1db340b98964', 1, 8, '1', '{01a2ce42-599a-774c-9934-aefbbdf5a3d4,01a2ce42-599a-774c-9934-bac248a00565}', '01a2ce42-59a6-7510-8604-2bab33cdcc98', NULL, '[{"place": 1, "score": 1700, "entrantId": "01a2ce42-599a-774c-9934-aefbbdf5a3d4"}, {"place": 2, "score": 1350, "entrantId": "01a2ce42-599a-774c-9934-bac248a00565"}]', 'MATCH', '{}', 20, 1, '[]', NULL);


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2ce42-54ac-77b9-bc14-9c643db5162e', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'http://127.0.0.1:43957/hook', '{match.finished,dispute.opened,dispute.ruled,match.deadline_near}', 'MRN0w2I7/d+xWx7cNQ7YiwYL18ZdhSEmc5vZpa97HBET6z6yYJ98EX8W4sraVwS7ZSs7EFnDOsp9AUXs', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', '2026-12-31 22:39:43.279+00', NULL, NULL, NULL);


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-56aa-770d-b0a5-1145ef2b9e70', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:39:43.724Z","data":{"matchId":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce42-544a-774b-ad32-39997c8943cf","score":22,"place":1},{"seat":1,"playerId":"01a2ce42-5480-734f-9eb9-af6355e8ef21","score":8,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:43.978+00', 200, NULL, '2026-12-31 22:39:43.757+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-56aa-770d-b0a5-154223b7fac6', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:39:43.746Z","data":{"matchId":"01a2ce42-5670-7710-8954-ac3fe7253eee","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2ce42-544a-774b-ad32-39997c8943cf","score":0,"place":null},{"seat":1,"playerId":"01a2ce42-5480-734f-9eb9-af6355e8ef21","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:43.978+00', 200, NULL, '2026-12-31 22:39:43.757+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-57d6-7315-b321-863730019182', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T22:39:43.970Z","data":{"disputeId":"01a2ce42-5755-75cb-a79b-eb1e4485d0c8","seq":4,"roll":1,"matchId":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821"}}', 'PENDING', 1, 1, '2026-12-31 22:39:49.521+00', '2026-12-31 22:39:44.319+00', 500, 'the receiver answered 500', '2026-12-31 22:39:44.074+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-58bb-7369-aa7d-c1024456b90e', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-31T22:39:44.091Z","data":{"disputeId":"01a2ce42-5755-75cb-a79b-eb1e4485d0c8","remedy":"AMEND","matchId":"01a2ce42-564b-75f6-9d36-9ca9ceb2d821","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:44.319+00', 200, NULL, '2026-12-31 22:39:44.311+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-58bb-7369-aa7d-c667313f5695', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-31T22:39:44.158Z","data":{"disputeId":"01a2ce42-581c-7562-9ba7-1f8fe628c1ef","seq":4,"roll":1,"matchId":"01a2ce42-54ef-76eb-bf47-3babc6f9d6f6"}}', 'PENDING', 1, 1, '2026-12-31 22:39:49.434+00', '2026-12-31 22:39:44.319+00', 500, 'the receiver answered 500', '2026-12-31 22:39:44.311+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-5a77-7743-a8c4-6d8924dd2267', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:39:44.661Z","data":{"matchId":"01a2ce42-59a6-7510-8604-2bab33cdcc98","game":"greedy","tournamentId":"01a2ce42-5971-71d7-b37f-1db340b98964","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce42-544a-774b-ad32-39997c8943cf","score":1700,"place":1},{"seat":1,"playerId":"01a2ce42-598a-7245-955c-4abb905b1aab","score":1350,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:44.826+00', 200, NULL, '2026-12-31 22:39:44.73+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-5b87-7715-8962-48001e8e3cb1', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:39:44.886Z","data":{"matchId":"01a2ce42-5aa3-75b4-a135-f3af11a6bc19","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce42-5a46-7383-ab74-0c2f2c822497","score":21,"place":1},{"seat":1,"playerId":"01a2ce42-5a5a-77d8-9e50-dc4830208ab4","score":18,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:45.081+00', 200, NULL, '2026-12-31 22:39:45.022+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ce42-6138-7009-b2e6-cb9b9b30c1a4', '01a2ce42-54ac-77b9-bc14-9c643db5162e', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-31T22:39:46.300Z","data":{"matchId":"01a2ce42-6013-73ae-b550-13a8aef76db8","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ce42-544a-774b-ad32-39997c8943cf","score":16,"place":2},{"seat":1,"playerId":"01a2ce42-5480-734f-9eb9-af6355e8ef21","score":30,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-31 22:39:46.594+00', 200, NULL, '2026-12-31 22:39:46.474+00');


--
-- Data for Name: Witness; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Witness" VALUES ('01a2ce42-6005-7472-a81a-99971e267da7', '01a2ce42-5348-72f3-8749-4cb55e8afb61', 'League', 'http://127.0.0.1:33071', 'rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro', 'gjwEzLI2O47Z/g4xCeHfTpzgRq6Ua4l0qV1t/0V1V/F61elVkmkud2Axioi5xygbyC5bclkB2DZ0oR5TPp6oW8x4wFK96aE8BnSU', '_d9IuUcaWJmXm98Fawb-qNj_RKg4SdlDpxoQI5bIJO0', NULL, '2026-12-31 22:39:46.18+00', NULL);


--
-- Data for Name: WitnessClosing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessClosing" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', '01a2ce42-6005-7472-a81a-99971e267da7', 'eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6MTEsImhhc2giOiI2Y2ZiZGY2Y2U0ZDY1NjkwODc3YzQ4NGU1YTNhMmZjZGQ2YTFiYWNmZTM5NTcyZGFlMTE0MmE2NjNiZDJjMzA2In0.5otvAhorZE0AYOzgEWmRJy1WJ2MfdM0VR2MLYvhmeJVTSrbQAC9q1Y5wC2Eqhy6d6dsFAhbPWqEmvxFcsEfICg', 0, NULL);


--
-- Data for Name: WitnessHead; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessHead" VALUES ('01a2ce42-5ff0-727b-9891-664df0126772', 1, 'XpFN1za_cR8hHMpLRxXzMiWrjcH9ljlokvPuQF3P26Y', 'rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro', 'aaae25ccb5f3e4487a9c7f84a899dfe5', '65c141988062e8196249c45b7ed70c91d3bf6e73e59c90cf22315aa4447d4f9c', 0, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public."WitnessHead" VALUES ('01a2ce42-6013-73ae-b550-13a8aef76db8', 672, 'XpFN1za_cR8hHMpLRxXzMiWrjcH9ljlokvPuQF3P26Y', 'rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro', 'fa9689108c17c02cfc8c0bcf03609f8a', 'f48285391dd0d9d15e4b18a234084f9dd1808a0d4d3c50c168728d084cf945d8', 4, true, false, 11, '6cfbdf6ce4d65690877c484e5a3a2fcdd6a1bacfe39572dae1142a663bd2c306', '{"at":"2026-12-31T22:39:46.298Z","by":"PLAYER","end":{"nextLink":"47c5dc7dbed079670b008d65edbd5d0b2b136258da278fd4da56c7e4973cf37b","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[1,5,2,5,6],"points":19,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ce42-6013-73ae-b550-13a8aef76db8","move":"roll","prev":"98bb184e0b2aad387f6392594aac26d6337c907951a5cfc8d3f2e7e6945b8b4f","roll":{"dice":[1,5,6,2,5,6,3,3,6,1,2,1],"link":"4c12a94d009062555f6e281329769fe7467a9bd33c5370da0edf5af71439d2ba","n":4,"witnesses":[{"link":"1a5bf92f9bfe42b79a3aea04a6a33aaa75b1bc6d350ccb7a17ba7de509ff641b","receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6MTAsImhhc2giOiI5OGJiMTg0ZTBiMmFhZDM4N2Y2MzkyNTk0YWFjMjZkNjMzN2M5MDc5NTFhNWNmYzhkM2YyZTdlNjk0NWI4YjRmIn0.ciwEFz4RdO1kkjz-AmvL8Zz1jNseTsi-R8JENZc40TKdrrN3GRh252dEkG4C1mQe7UxGTjMmHZ2zQQ6N-n0UAg"}]},"scores":[16,30],"seat":1,"seq":11,"type":"move"}', 'eyJhbGciOiJFZERTQSIsImtpZCI6InduNTdMbDNvcTNNNXQ0VzVkd05BQ1BDelBCajU3Y3poaXBDd283Szc1UGMifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6MTEsImhhc2giOiI2Y2ZiZGY2Y2U0ZDY1NjkwODc3YzQ4NGU1YTNhMmZjZGQ2YTFiYWNmZTM5NTcyZGFlMTE0MmE2NjNiZDJjMzA2In0.5otvAhorZE0AYOzgEWmRJy1WJ2MfdM0VR2MLYvhmeJVTSrbQAC9q1Y5wC2Eqhy6d6dsFAhbPWqEmvxFcsEfICg', 'eyJhbGciOiJFZERTQSIsImtpZCI6Il9kOUl1VWNhV0ptWG05OEZhd2ItcU5qX1JLZzRTZGxEcHhvUUk1YklKTzAifQ.eyJtYXRjaCI6IjAxYTJjZTQyLTYwMTMtNzNhZS1iNTUwLTEzYThhZWY3NmRiOCIsInNlcSI6MTEsImhhc2giOiI2Y2ZiZGY2Y2U0ZDY1NjkwODc3YzQ4NGU1YTNhMmZjZGQ2YTFiYWNmZTM5NTcyZGFlMTE0MmE2NjNiZDJjMzA2In0.f7Tj-zs5VUlaYePK8YZh6zgZnKAjgGM4ZSB4tTgSJTzg6EClIuS57l_DZZmkef_3dhsOVqR8PmrZUrKIEZFxAg');


--
-- Data for Name: WitnessKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessKey" VALUES ('rLGC0HwzOp8aJcbnMcL7u70Gc7qKVOseDVn5GRXF-ro', '2026-12-31 22:39:43.112+00');


--
-- Data for Name: WitnessToken; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WitnessToken" VALUES (1, 'fbb96fb520cf8e19105ab8d8a072847ed4e316e38c78097d49abcc301f6de468');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('9a9ada47-4734-404a-947f-8d432007da9d', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-31 22:39:42.260003+00', '20261225000000_rollbook', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('ebd21db4-2da1-4966-a2eb-bb5be64f42e2', 'fa05e3984b915bf72e48cc4ad85733e24e64afb6df3b213ddea21115d3be12de', '2026-12-31 22:39:42.260003+00', '20261225201500_outbox_subscribers', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('46b72601-fa7f-4579-b049-a71ad29e5102', '608d9e14ab3f27050cc9053e364a2776251cedd29094c8bcdb21ee4d4c02998f', '2026-12-31 22:39:42.260003+00', '20261225202542_rotate_and_disable_webhooks', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('902fba44-e555-4c48-beb0-d01c04ce80cd', '10066762bcb7860200b0a21205f8a319ad5679a16887221c99cbc33135b5f5be', '2026-12-31 22:39:42.260003+00', '20261225202600_unquote_idempotency_keys', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('a031fa9b-463e-4c27-ab52-b60e21221efb', '0450c273a28912afa214e59a3185bf85ae89d4fca2b4d0040393ddd5aa84d1c2', '2026-12-31 22:39:42.260003+00', '20261225203000_tournament_repairs', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('5cf81659-5a03-4b0c-9978-f584e005f035', '6a726cd15e76db7c9c86d26fb185b4b6cdc8b80de116ce378f8b9152c5149d92', '2026-12-31 22:39:42.260003+00', '20261225210522_clock_pauses', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('20a847a9-71e7-4fb2-8805-bb7aa3989fad', '4285e7000ce4bc31914384383d2d955452e444f16ed2ac62da39633582d7ea2d', '2026-12-31 22:39:42.260003+00', '20261226100233_presence_and_queues', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('bbe08d3f-5718-40c0-9f29-806c3d29e644', '5825d922c92832498153eba1d7e1651663828baee21d5570c5999cd0b7cccae0', '2026-12-31 22:39:42.260003+00', '20261226100241_witness_server', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1c08fe7b-0b24-4ac8-bc0a-2adf7fbc5ad8', '32a4d5b978cdedc23e37d8d7069b181145f31888bb06bc9a1276e7c8f11f5f58', '2026-12-31 22:39:42.260003+00', '20261226100930_accounts', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d44d5524-d076-429f-bfb4-64cc62c70279', '087264cb9e229596688b35eae5e3ab4f431e68c9efc5cb0a95c261a4c59a0438', '2026-12-31 22:39:42.260003+00', '20261226101029_witnessed-matches', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);
INSERT INTO public._prisma_migrations VALUES ('fc9ab7da-4892-4a1b-8283-aa7277fa95b7', 'a70f836959682f36b03b78435fcd18dd6284d307d9f18fc9737a506a27bc51dd', '2026-12-31 22:39:42.260003+00', '20261226101725_self_running_events', NULL, NULL, '2026-12-31 22:39:42.260003+00', 1);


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


