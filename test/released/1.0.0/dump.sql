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
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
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
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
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
    "rollOff" integer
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
    snapshot text NOT NULL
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
    "dueAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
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
    "erasedAt" timestamp(3) with time zone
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
    "changedAt" timestamp(3) with time zone NOT NULL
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
    "resultSource" text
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
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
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

INSERT INTO public."ApiKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-25 09:44:26.056+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ac96-6106-7665-bdcb-bcd00780150b', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'PUBLISHABLE', 'Publishable key', 'rb_pk_02a20163db147cdceab985f2b81fd336fde7b82c4f19b13b', '2026-12-25 09:44:26.119+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ac96-85f3-7790-9425-1219ebb05208', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'REFEREE', 'Unnamed', NULL, '2026-12-25 09:44:35.572+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2ac96-876c-734e-b563-32ba5bfe1f8e', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'AUDITOR', 'Unnamed', NULL, '2026-12-25 09:44:35.962+00', '2026-12-25 09:44:36.192+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2ac96-607c-77f8-8ecc-044795cc0851', 'First app', '{}', '2026-12-25 09:44:26.007+00');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'snake-eyes', 1, 25, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'snake-eyes', 2, 19, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'snake-eyes', 2, 7, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'snake-eyes', 1, 21, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('301a16372a10919d6c2237d3f798f00da120e050dad9bc799cc60c089aa736e6', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', NULL);
INSERT INTO public."Credential" VALUES ('40ca4138f49ab91b13bb84f2f778588cd5e001b6772ad0f14e3a9187ab34dad8', '01a2ac96-6106-7665-bdcb-bcd00780150b', NULL);
INSERT INTO public."Credential" VALUES ('87598b9ce21435e3b2f7056f2755d07f3c3e3e1959a9a176051b5ac68f444f87', NULL, '01a2ac96-665e-7205-bf0d-6ed8c61be9a4');
INSERT INTO public."Credential" VALUES ('006494621c8fffe50a561b5c366e7b00f355fff66cda498ee8a90da1c6642195', NULL, '01a2ac96-679d-7267-ae98-34490d9e3ced');
INSERT INTO public."Credential" VALUES ('4328ae23e19778eed98cc76a7945a275431c1d9abdcc5c9638e257805fb8f25f', '01a2ac96-85f3-7790-9425-1219ebb05208', NULL);
INSERT INTO public."Credential" VALUES ('f2cce287b79d851275520e857a5c9aec651664c60340b37fed73fa79445ba115', '01a2ac96-876c-734e-b563-32ba5bfe1f8e', NULL);
INSERT INTO public."Credential" VALUES ('0e773b3407e8cf08b95ee2aceffa416f9b199a00339db28a2214b9cf0ccff094', NULL, '01a2ac96-9f59-729a-abb3-4a622e49dd6b');
INSERT INTO public."Credential" VALUES ('8f147a3eb6d8e245b5bc18de7e7023dc7fe6a93de87c228c1eeb2bba99ce5b65', NULL, '01a2ac96-9fdb-7570-b179-397ebd13b915');
INSERT INTO public."Credential" VALUES ('4db19485f959987bb19a8a28570129383caaf841c421f3a4e851b74630804b09', NULL, '01a2ac96-aee7-722e-9bca-a540bde901d6');
INSERT INTO public."Credential" VALUES ('263013a55d10fd986f9f626a791d28f2bacda0cea165c13de821a6e2702bc15a', NULL, '01a2ac96-af83-7535-ac99-7553ca093bee');


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2ac96-8bf5-71ea-b251-eb9309785aa3', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 'snake-eyes', 4, 1, '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'Odd dice', NULL, '{"valid":true,"summary":"Roll 1 (4-3-5-3-5-1-5-2-5-4-4-4) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[4,3,5,3,5,1,5,2,5,4,4,4],"recomputedDice":[4,3,5,3,5,1,5,2,5,4,4,4],"scoresBefore":[0,0],"scoresAfter":[3,0],"warnings":[],"fault":null,"savedReceipt":null,"chance":{"faces":0.00019101588299547825,"outcome":null},"nearby":[{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":0,"prev":null,"at":"2026-12-25T09:44:34.214Z","type":"created","app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"1feabfeb3a945235aaed4e694ac48b776e228205eead06aa55cf41bd57f8138b","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":1,"prev":"1742b3bfa6e3deb9db3f4bf722267bf5e22b34658459ed35505b25c635085827","at":"2026-12-25T09:44:34.275Z","type":"joined","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":2,"prev":"b4986f40518e7661b34934eb0cf0062732939658c47415f2b4f2ea00df4b5132","at":"2026-12-25T09:44:34.425Z","type":"joined","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":3,"prev":"33a40b046bbfbd58474163b2407cabcb3a437eb24f61b650e91b01e223a964f7","at":"2026-12-25T09:44:34.425Z","type":"started","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":4,"prev":"9f4a70763b6076ab11dfba705d2a334a1de6ff5fbbab8a79337f0e7eb3755659","at":"2026-12-25T09:44:34.480Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[3],"points":3,"team":0,"type":"landed"}],"scores":[3,0],"roll":{"n":1,"link":"57e07be8c3d531ef614823e60177b70f357968c1df0a8767cceed4ae7ce933ec","dice":[4,3,5,3,5,1,5,2,5,4,4,4]}},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":5,"prev":"2e79b637e6ea3cef3bf6b1ff1f185f6b54528202cd82eaf1ce4bec2f05b39599","at":"2026-12-25T09:44:34.513Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[5,6,4],"points":15,"team":1,"type":"landed"}],"scores":[3,15],"roll":{"n":2,"link":"c7b089aec27fddfa98196d09321ebc7c2dc8bf55fa43992143a4a9a9c4ee2c88","dice":[4,5,6,6,4,2,6,2,3,6,3,6]}},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":6,"prev":"ff13aa118e22c1342969a9198d39a38541193f6314f56b18025f99f34d5116c5","at":"2026-12-25T09:44:34.629Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4,3,1],"points":8,"team":0,"type":"landed"}],"scores":[11,15],"roll":{"n":3,"link":"b11a895a8eb17ba5037fe30c1e62db59240010a407e2df011ef8eb0126514c8c","dice":[2,4,3,5,3,1,5,1,1,6,5,3]}},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":7,"prev":"0d1465e61b34b5dc8c7f9e3511cbcab5ea341d604580e090ef575f80692c5061","at":"2026-12-25T09:44:34.731Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4],"points":4,"team":1,"type":"landed"}],"scores":[11,19],"roll":{"n":4,"link":"d7f3a7aa5053e0806a3cc5eb919e0fec2148305dc999e8c68f368a559a714c53","dice":[4,5,4,4,6,4,4,4,1,5,4,5]}},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":8,"prev":"c8a318f214714fff871add32077f57b14f42e6ab4b8301617f5f8b3e38362f7a","at":"2026-12-25T09:44:34.803Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,2],"points":8,"team":0,"type":"landed"}],"scores":[19,19],"roll":{"n":5,"link":"5a2de4e352011c422d95b4772069711886098867d0ff5a92f7e9e06b70f8dcad","dice":[6,2,1,2,1,2,1,5,5,5,4,3]}},{"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","seq":9,"prev":"37ab18af0ff55b216d16e7f0eb95b5b355ecf2e40ba211b2b173acd074b8f4ca","at":"2026-12-25T09:44:34.901Z","end":{"reason":"PLAYED_OUT","places":[2,1],"nextLink":"24bc1b95bb85853dba5df04851f8df47e6b5eaf05a9fad0a091af6dd9994d279"},"type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[3,5,1,4],"points":13,"team":1,"type":"landed"},{"type":"targetReached"}],"scores":[19,32],"roll":{"n":6,"link":"bbf823b943651b2d4e840d483a5e1e5a9a2e35112f7d09ca25e690efc3f2b567","dice":[3,5,1,4,1,1,3,3,3,1,6,5]}}],"checkedAt":"2026-12-25T09:44:36.834Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2ac96-60a5-7447-8b91-58ffd04d5b0b","seq":10,"at":"2026-12-25T09:44:37.313Z"}', '2026-12-25 09:44:37.141+00');
INSERT INTO public."Dispute" VALUES ('01a2ac96-8fb7-75d9-8f53-119b4845acad', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 'greedy', 4, 1, '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'Odd dice', NULL, '{"valid":true,"summary":"Roll 1 (2-2-5-6-3-4) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[2,2,5,6,3,4],"recomputedDice":[2,2,5,6,3,4],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"chance":{"faces":0.007716049382716049,"outcome":0.9691358024691301},"nearby":[{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":0,"prev":null,"at":"2026-12-25T09:44:28.480Z","type":"created","app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"7656543bf483a1f067423b2b77708a60cdec66042657e6decc4f471283eb37e7","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":1,"prev":"b571a2ec5e3d5a9bbed504dc5723aa0885d38e241055eeacceb892fc0e3c2030","at":"2026-12-25T09:44:28.784Z","type":"joined","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":2,"prev":"e59172ea3b416e265f555a4be7aae38beef304349589f3f786f7334c51a213eb","at":"2026-12-25T09:44:29.069Z","type":"joined","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":3,"prev":"a379bbea890feb885de0b8a4b779546cafc0ae390acdd7b1c4e251adef4cc416","at":"2026-12-25T09:44:29.069Z","type":"started","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":4,"prev":"5deb6ebff9fa2a5ee5a92ea976df8a16923d2459d5edf35791bc0ede3a028312","at":"2026-12-25T09:44:29.228Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"8b5c47435a2c4dc4b15145f1930e88e1bcbe11abe3242fda5f4d7147507f5e70","dice":[2,2,5,6,3,4]}},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":5,"prev":"601a404f951b9acc2b934e8444c51bc1759dffc991b4a0369285d2fb373efac2","at":"2026-12-25T09:44:29.432Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[5]},"events":[{"points":50,"turnPoints":50,"type":"kept"}],"scores":[0,0]},{"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","seq":6,"prev":"e4c760cba28efc885c07ddfbe2000aa7567295f91d75e1e80ea4e0124112b941","at":"2026-12-25T09:44:29.580Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":2,"link":"d6a06cb9155e47420ad01c169d000c476dceb99718bdc574ca0c515422469cce","dice":[6,3,6,1,1]}}],"checkedAt":"2026-12-25T09:44:37.602Z"}', 'OPEN', NULL, '2026-12-25 09:44:38.093+00');


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-b6184845835f', '01a2ac96-9150-7783-80d5-e8baed6191c9', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-b9348c4f554c', '01a2ac96-9150-7783-80d5-e8baed6191c9', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-be9a4a824bc5', '01a2ac96-9150-7783-80d5-e8baed6191c9', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-c21ac7cba060', '01a2ac96-9150-7783-80d5-e8baed6191c9', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-c7c666d8816c', '01a2ac96-9150-7783-80d5-e8baed6191c9', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-9292-72a9-b572-c860db5d3bed', '01a2ac96-9150-7783-80d5-e8baed6191c9', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-a05a-73a5-af15-10ccbb931f42', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 7, 'Zoë', '{}', '{}', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-a05a-73a5-af15-14d8d61d02fd', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 8, 'O’Brien', '{}', '{}', '01a2ac96-679d-7267-ae98-34490d9e3ced', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-a05a-73a5-af15-1aef379864e3', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 9, 'Gus', '{}', '{}', '01a2ac96-9f59-729a-abb3-4a622e49dd6b', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2ac96-a05a-73a5-af15-1d8fa46bbe6e', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 10, 'Hal', '{}', '{}', '01a2ac96-9fdb-7570-b179-397ebd13b915', false, NULL, false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:28.480Z","commitment":"7656543bf483a1f067423b2b77708a60cdec66042657e6decc4f471283eb37e7","diceSource":"SERVER","game":"greedy","match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 1, '{"at":"2026-12-25T09:44:28.784Z","bot":null,"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"b571a2ec5e3d5a9bbed504dc5723aa0885d38e241055eeacceb892fc0e3c2030","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 2, '{"at":"2026-12-25T09:44:29.069Z","bot":null,"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"e59172ea3b416e265f555a4be7aae38beef304349589f3f786f7334c51a213eb","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 3, '{"at":"2026-12-25T09:44:29.069Z","match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","prev":"a379bbea890feb885de0b8a4b779546cafc0ae390acdd7b1c4e251adef4cc416","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 4, '{"at":"2026-12-25T09:44:29.228Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","move":"roll","prev":"5deb6ebff9fa2a5ee5a92ea976df8a16923d2459d5edf35791bc0ede3a028312","roll":{"dice":[2,2,5,6,3,4],"link":"8b5c47435a2c4dc4b15145f1930e88e1bcbe11abe3242fda5f4d7147507f5e70","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 5, '{"at":"2026-12-25T09:44:29.432Z","by":"PLAYER","events":[{"points":50,"turnPoints":50,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","move":"keep","prev":"601a404f951b9acc2b934e8444c51bc1759dffc991b4a0369285d2fb373efac2","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 6, '{"at":"2026-12-25T09:44:29.580Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","move":"roll","prev":"e4c760cba28efc885c07ddfbe2000aa7567295f91d75e1e80ea4e0124112b941","roll":{"dice":[6,3,6,1,1],"link":"d6a06cb9155e47420ad01c169d000c476dceb99718bdc574ca0c515422469cce","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:29.706Z","commitment":"9ea2cb3c27570bd3c5ed8003d49871de1613d86ac78b6cc300a2e52e4b28844c","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 1, '{"at":"2026-12-25T09:44:29.855Z","bot":null,"match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"2a383a492af56fa47ba2b4a7347356785102a63df96d46ba0c89e0388f57ad93","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 2, '{"at":"2026-12-25T09:44:29.904Z","bot":null,"match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"c066aafc07826335adb773ec530fd53fe536949e709d4200258a593c7521c3e4","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 3, '{"at":"2026-12-25T09:44:29.904Z","match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","prev":"8d737ccbe31470911dc2b6c89cc634354a03eefe3f4ef2f45d941c26a5cd2de3","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 4, '{"at":"2026-12-25T09:44:30.036Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","move":"roll","prev":"c63f4367339d2e173d24815d511d0058a213b88c16429690ab85d09a1140776f","roll":{"dice":[6,3,2,3,5],"link":"79fcc9d264d345047f28e56e08c2e64c1f0905b8e3f79c175d07e4dcba2ca706","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 5, '{"at":"2026-12-25T09:44:30.088Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","move":"roll","prev":"50e16d9330fc33eb8fe70ebd99722617ffb7547752d8d73f63e2b017c0fcd0e4","roll":{"dice":[6,6,3],"link":"41114bbaad7483df385d6ed8741ffabf5a4c43a19fe9412d4577952d637249df","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 6, '{"at":"2026-12-25T09:44:30.210Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","move":"roll","prev":"466fe7013ce6f0b0dd1266f0859bf5a9bf8df4e72099106b261aaff34e11de68","roll":{"dice":[6,2,6],"link":"f96d9da0defe3b77bbaac722e66f7c9b445b96d29c5c9ac29e7d24db48c4ae32","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:30.336Z","commitment":"64e34a886b3a2867e5f81b6d7704f370201478cfd6984abbc152008817cac8b9","diceSource":"SERVER","game":"slam","match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 1, '{"at":"2026-12-25T09:44:30.454Z","bot":null,"match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"82b0c4dee14117e2a8a0a0b9e655074d51d59fdced538fcbc5f39307f4a575dc","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 2, '{"at":"2026-12-25T09:44:30.547Z","bot":null,"match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"7a00ac2719b09611d39152147a200f3f89be9e00681e10fd537f61a416ab2fa8","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 3, '{"at":"2026-12-25T09:44:30.547Z","match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","prev":"be97535197c779d33bea2b4dad50f9599d0cf3f26f6f681b1ee016edba8201be","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 4, '{"at":"2026-12-25T09:44:30.682Z","by":"PLAYER","events":[{"slamNumber":4,"type":"numberSet"}],"input":{},"match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","move":"roll","prev":"d2e8e560de9863e46e3ac5b4307f9a52c32919f362d1eea797bffb1cf72db594","roll":{"dice":[4],"link":"14ba6dc532e679d90a55825aa5adc7238da0b0e938f388efb40aab087cae8b80","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 6, '{"at":"2026-12-25T09:44:31.742Z","by":"PLAYER","end":{"nextLink":"dfdad1b349c9cd850a48fc6500e2d2e3b49d7e41488fbb6df042de2f85a57b7b","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[5,5],"points":10,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","move":"roll","prev":"86cb8f555e86d9608ca601ca89c198df87bf89c747be6ce19ea7845ce6b433ff","roll":{"dice":[2,3,5,5,5,5,4,5,5,3,5,2],"link":"1920546c67d3cf175898ec46ce8193d206b3b0605de0112af2524c122b2dfd53","n":3},"scores":[25,19],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 5, '{"at":"2026-12-25T09:44:32.838Z","by":"HOST","match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","prev":"30aceac328a13108905c25003de79b4cfe73bba5e4d3d1c35539dfc403663733","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 6, '{"at":"2026-12-25T09:44:34.126Z","by":"APP","events":[],"input":{},"match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","move":"roll","prev":"0d10cd5a31f5c2594d9e2897a5e5b82f606363900c9b4c1fe864fe4efdd32e77","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:34.214Z","commitment":"1feabfeb3a945235aaed4e694ac48b776e228205eead06aa55cf41bd57f8138b","diceSource":"SERVER","game":"snake-eyes","match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 1, '{"at":"2026-12-25T09:44:34.275Z","bot":null,"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"1742b3bfa6e3deb9db3f4bf722267bf5e22b34658459ed35505b25c635085827","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 2, '{"at":"2026-12-25T09:44:34.425Z","bot":null,"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"b4986f40518e7661b34934eb0cf0062732939658c47415f2b4f2ea00df4b5132","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 3, '{"at":"2026-12-25T09:44:34.425Z","match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","prev":"33a40b046bbfbd58474163b2407cabcb3a437eb24f61b650e91b01e223a964f7","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 4, '{"at":"2026-12-25T09:44:34.480Z","by":"PLAYER","events":[{"inRing":[3],"points":3,"team":0,"type":"landed"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"9f4a70763b6076ab11dfba705d2a334a1de6ff5fbbab8a79337f0e7eb3755659","roll":{"dice":[4,3,5,3,5,1,5,2,5,4,4,4],"link":"57e07be8c3d531ef614823e60177b70f357968c1df0a8767cceed4ae7ce933ec","n":1},"scores":[3,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 5, '{"at":"2026-12-25T09:44:34.513Z","by":"PLAYER","events":[{"inRing":[5,6,4],"points":15,"team":1,"type":"landed"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"2e79b637e6ea3cef3bf6b1ff1f185f6b54528202cd82eaf1ce4bec2f05b39599","roll":{"dice":[4,5,6,6,4,2,6,2,3,6,3,6],"link":"c7b089aec27fddfa98196d09321ebc7c2dc8bf55fa43992143a4a9a9c4ee2c88","n":2},"scores":[3,15],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 7, '{"at":"2026-12-25T09:44:34.731Z","by":"PLAYER","events":[{"inRing":[4],"points":4,"team":1,"type":"landed"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"0d1465e61b34b5dc8c7f9e3511cbcab5ea341d604580e090ef575f80692c5061","roll":{"dice":[4,5,4,4,6,4,4,4,1,5,4,5],"link":"d7f3a7aa5053e0806a3cc5eb919e0fec2148305dc999e8c68f368a559a714c53","n":4},"scores":[11,19],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 8, '{"at":"2026-12-25T09:44:34.803Z","by":"PLAYER","events":[{"inRing":[6,2],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"c8a318f214714fff871add32077f57b14f42e6ab4b8301617f5f8b3e38362f7a","roll":{"dice":[6,2,1,2,1,2,1,5,5,5,4,3],"link":"5a2de4e352011c422d95b4772069711886098867d0ff5a92f7e9e06b70f8dcad","n":5},"scores":[19,19],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 9, '{"at":"2026-12-25T09:44:34.901Z","by":"PLAYER","end":{"nextLink":"24bc1b95bb85853dba5df04851f8df47e6b5eaf05a9fad0a091af6dd9994d279","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"inRing":[3,5,1,4],"points":13,"team":1,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"37ab18af0ff55b216d16e7f0eb95b5b355ecf2e40ba211b2b173acd074b8f4ca","roll":{"dice":[3,5,1,4,1,1,3,3,3,1,6,5],"link":"bbf823b943651b2d4e840d483a5e1e5a9a2e35112f7d09ca25e690efc3f2b567","n":6},"scores":[19,32],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 5, '{"at":"2026-12-25T09:44:35.190Z","by":"APP","end":{"nextLink":"5339be50c19f729087a93041f225e3695b2e2b5cc220c762987953cb904d005b","places":null,"reason":"VOIDED"},"match":"01a2ac96-8379-7582-9cfe-485f235ee26e","prev":"9b9101ddcc49314e765c7a1f037c588532defa5862a6204aab60a8ceb9cb6491","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:35.338Z","commitment":"27a09109c6b6e901edac472b53d0fe8100c479a88d848a4c0c27489df7990444","diceSource":"SERVER","game":"greedy","match":"01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', 1, '{"at":"2026-12-25T09:44:35.416Z","bot":null,"match":"01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"363d3c6de10a69af6430de154f1cdf509f9dd5cfd0d253a9113f10e29f5a715b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 10, '{"at":"2026-12-25T09:44:37.313Z","by":"01a2ac96-60a5-7447-8b91-58ffd04d5b0b","dispute":"01a2ac96-8bf5-71ea-b251-eb9309785aa3","match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","places":[2,1],"prev":"133e0d1a4a8aa0e4e041614ccafc760d70075a43d15fe5efcc29aae10d65848c","remedy":"AMEND","scores":[7,21],"seq":10,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 5, '{"at":"2026-12-25T09:44:30.821Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","move":"roll","prev":"1d5176cdc456c3a957b2caf6cea01df0853a5aa51126eaa69dcc1c73c1aa67dc","roll":{"dice":[3,6,2],"link":"6128cdaf33409fbc419fbd92b7cabc0faa5c709e4ff6bfdcc9bf08ef39f28977","n":2},"scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 4, '{"at":"2026-12-25T09:44:31.427Z","by":"PLAYER","events":[{"inRing":[5,4,1,5],"points":15,"team":0,"type":"landed"}],"input":{},"match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","move":"roll","prev":"39eb9c092d485329a22580b4bea53631a558779b4d630a9a2064078d5c3b725a","roll":{"dice":[4,5,6,4,1,5,5,2,5,1,3,3],"link":"dfcdad21bdc86c085f42ebb728851b64bea6762de99f8302afa8353efac41442","n":1},"scores":[15,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 5, '{"at":"2026-12-25T09:44:31.619Z","by":"PLAYER","events":[{"inRing":[6,5,3,5],"points":19,"team":1,"type":"landed"}],"input":{},"match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","move":"roll","prev":"955f5b4fdeb3d5e7bb3e8908743ad4a54a7b8661d97a4eb43cb67f4c198c0081","roll":{"dice":[5,6,5,5,3,5,6,1,1,5,1,1],"link":"672a060b051fa39ecf2ab6a96ebb2a19e56231ae2f1c838ef151b0898dc5a188","n":2},"scores":[15,19],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 2, '{"at":"2026-12-25T09:44:31.954Z","bot":null,"match":"01a2ac96-778d-7393-a8ef-f4210ff19992","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"110d418e6db5e2c5eec2540578e806e2c91d3b556e23112a8ffac3655a1f9530","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 3, '{"at":"2026-12-25T09:44:31.954Z","match":"01a2ac96-778d-7393-a8ef-f4210ff19992","prev":"69ca5b55c4ea583aa164a3b5140f7387e6253d01a31cefed964551c1677a9004","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 4, '{"at":"2026-12-25T09:44:31.968Z","by":"PLAYER","events":[{"inRing":[3,4],"points":7,"team":0,"type":"landed"}],"input":{},"match":"01a2ac96-778d-7393-a8ef-f4210ff19992","move":"roll","prev":"1f0540dc6b66f6a50336674e26ed9053c3efb008f13d6bb92d3233a5f2440754","roll":{"dice":[3,2,5,6,4,6,2,5,4,5,1,4],"link":"3ea76d9d06d0ae8cd5284f4a20fdebf6501cdb184ec67aa48cc404a4fcbb640b","n":1},"scores":[7,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 5, '{"at":"2026-12-25T09:44:32.016Z","by":"PLAYER","events":[{"inRing":[3,1,4],"points":8,"team":1,"type":"landed"}],"input":{},"match":"01a2ac96-778d-7393-a8ef-f4210ff19992","move":"roll","prev":"c3e47742410112034fb3c595b8ddbc75d858f4dcd9fe7133caf4db237a7b9b01","roll":{"dice":[3,1,5,4,4,3,2,1,6,6,3,6],"link":"75442e32fcce377a24c6e5550532ed65f66589b2e38791f46eccc3bc49e94f7b","n":2},"scores":[7,8],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:32.082Z","commitment":"490a4b5f0879f660a91e235e53da0b3e10722628c3175cb28678833eefc664b1","diceSource":"SERVER","game":"whamee","match":"01a2ac96-7848-71c8-b1a4-da6662e23548","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 1, '{"at":"2026-12-25T09:44:32.114Z","bot":null,"match":"01a2ac96-7848-71c8-b1a4-da6662e23548","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"c0f642b9aecc824a64cdce6c64a4d0b1fb99d4cd3b8f7e39db7eb11a8d1a972c","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 2, '{"at":"2026-12-25T09:44:32.222Z","bot":null,"match":"01a2ac96-7848-71c8-b1a4-da6662e23548","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"f0eee3eb1caee259e3dc5957872a8bc72dc23819ea36af7e5f4bd7c3cd066459","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 3, '{"at":"2026-12-25T09:44:32.222Z","match":"01a2ac96-7848-71c8-b1a4-da6662e23548","prev":"c7d4778227374d5e5d06530766c75f97446a38c39d2986eb8b95bf39cb3d29c0","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 4, '{"at":"2026-12-25T09:44:32.301Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-7848-71c8-b1a4-da6662e23548","move":"roll","prev":"1588120c2c04e8eba176196f099acade6186d5010a2a97a18f7b1c7ccc3c759d","roll":{"dice":[1,4,2,1,5],"link":"f9ab51589f2e49f09c9d82d0bee61f2bbf962ee3991fe72f1b2dcb157971af6f","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 5, '{"at":"2026-12-25T09:44:32.394Z","by":"PLAYER","events":[{"bonus":0,"category":"FIVES","points":5,"type":"banked"}],"input":{"category":"FIVES"},"match":"01a2ac96-7848-71c8-b1a4-da6662e23548","move":"bank","prev":"34a62111ff08b84b5dbbd64f67bfd11c7186b189e6a367a22dd672c06c1bbbf2","scores":[5,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 6, '{"at":"2026-12-25T09:44:32.488Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-7848-71c8-b1a4-da6662e23548","move":"roll","prev":"aa943437130c7f16dff0540fa2d104dcc8c1bd06f18f14aa3b55cf044fa62e86","roll":{"dice":[4,3,5,6,5],"link":"3bd8520d9abaa5ad099a373113b42ef3c1afdb7f985b0d3d371fa0b30cb523c1","n":2},"scores":[5,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 6, '{"at":"2026-12-25T09:44:34.629Z","by":"PLAYER","events":[{"inRing":[4,3,1],"points":8,"team":0,"type":"landed"}],"input":{},"match":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","move":"roll","prev":"ff13aa118e22c1342969a9198d39a38541193f6314f56b18025f99f34d5116c5","roll":{"dice":[2,4,3,5,3,1,5,1,1,6,5,3],"link":"b11a895a8eb17ba5037fe30c1e62db59240010a407e2df011ef8eb0126514c8c","n":3},"scores":[11,15],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:42.463Z","commitment":"c27e99657b5aed2325f0e71b621d4dc923e638fb17bb2fb7c783f8c11df63412","diceSource":"SERVER","game":"greedy","match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ac96-665e-7205-bf0d-6ed8c61be9a4","01a2ac96-9fdb-7570-b179-397ebd13b915"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ac96-a0d6-7297-831d-6dc6de930ef7","tournament":"01a2ac96-9ef7-779e-a361-894d74d5dc09","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 1, '{"at":"2026-12-25T09:44:42.631Z","bot":null,"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"91b426cc157173c38bcd536314e086a735b3c28207f26d98983e7434e88db4fb","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 6, '{"at":"2026-12-25T09:44:30.927Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2ac96-717f-75fa-baa9-aed598f45e0a","move":"roll","prev":"bbe4b9578cd31d55bfef1821f50559e60a53574ae2a4334a4a2bfd1f48b713c5","roll":{"dice":[3,1,5],"link":"ac246fffeba05f9513b8f887508a1980b3dd062c6ee578290afbbeb022c7847c","n":3},"scores":[0,0],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:31.032Z","commitment":"852268a2b74bca8b9fb3b57ad2357f6b77ef15e456fe2b6117d48dbfe3bca742","diceSource":"SERVER","game":"snake-eyes","match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 1, '{"at":"2026-12-25T09:44:31.227Z","bot":null,"match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"4b5cbc0e2e901ef5645d5e9544c75a730dbe0efb3bcd6210fde16ac19ff7cdd5","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 2, '{"at":"2026-12-25T09:44:31.280Z","bot":null,"match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"f1fa0aad93fe7f9f5ea65fa8848d9b71d9a1d3894b12d927f54c3c10228113c4","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 3, '{"at":"2026-12-25T09:44:31.280Z","match":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","prev":"9b980569a50de6a0cd756650ad1dbb2efc9992804cc7580e38119edeee2cd581","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:31.890Z","commitment":"746cf662737912e87cf9221a8a65244a266a9fff83ea30e7b4460ef6b38bb5c0","diceSource":"SERVER","game":"snake-eyes","match":"01a2ac96-778d-7393-a8ef-f4210ff19992","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 1, '{"at":"2026-12-25T09:44:31.914Z","bot":null,"match":"01a2ac96-778d-7393-a8ef-f4210ff19992","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"52cf2a77df72ed428a6b96dc850248dcae2dd97badb69e2321af9c3446c52a8a","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:32.550Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 1, '{"at":"2026-12-25T09:44:32.569Z","bot":null,"match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"1b30b04c0c8b4c942d4373e65c78dce45807576005364bf541b00e91737a6456","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 2, '{"at":"2026-12-25T09:44:32.588Z","bot":null,"match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"e218108bfa51d62659428d969ce4cdfbac179c74ed5069365685e1ff89a8c11d","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 3, '{"at":"2026-12-25T09:44:32.588Z","match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","prev":"d9977729ae05ba3808c9c835aadac3acaab34427cd8d52e750528a30a9211f44","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', 4, '{"at":"2026-12-25T09:44:32.706Z","by":"APP","events":[],"input":{},"match":"01a2ac96-7a26-74d3-bedb-dd444cd62357","move":"roll","prev":"dd1350cc9ca12ea9232e7dbe80e8a314a3c51de958fc0c1a1bca5ca59c5564ce","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:34.964Z","commitment":"45cc70a99f82fcc0c227d11be33855e9ca2b85f11d4cc160bfe6b3adf13fb858","diceSource":"SERVER","game":"slam","match":"01a2ac96-8379-7582-9cfe-485f235ee26e","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 1, '{"at":"2026-12-25T09:44:35.019Z","bot":null,"match":"01a2ac96-8379-7582-9cfe-485f235ee26e","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"e9cc22129523bd32a0ff2ef3e340c93ffaaa8146a76be8a6f3d13931fb2c20be","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 2, '{"at":"2026-12-25T09:44:35.056Z","bot":null,"match":"01a2ac96-8379-7582-9cfe-485f235ee26e","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"d66dded436d85b3f4aa613bdad3df184a5dfe64ec7d3ab325b1ec8fc03efa5d0","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 3, '{"at":"2026-12-25T09:44:35.056Z","match":"01a2ac96-8379-7582-9cfe-485f235ee26e","prev":"7a4355d01f4c9e7def734e01e90976ffa30abcc65cc35aca2b85c75c1cff841a","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 4, '{"at":"2026-12-25T09:44:35.111Z","by":"PLAYER","events":[{"slamNumber":5,"type":"numberSet"}],"input":{},"match":"01a2ac96-8379-7582-9cfe-485f235ee26e","move":"roll","prev":"6a6d7669a6699f37490962592a6b08e6e987f919749e4b5210f4e493ff2e5c57","roll":{"dice":[5],"link":"ac83475b7c2cc94468b9746b068301bd7773f3aeee2cb4563cc0bd64e084f616","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 1, '{"at":"2026-12-25T09:44:44.598Z","bot":null,"match":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"c735d943ab2c85e180add59d3570e0f82cd47570b8e0f18a27fcac6c1eda72ee","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:42.474Z","commitment":"a9398de51c277ad43b913beacab70f1e6d596ae8b7f74123e8b514a4d7d548db","diceSource":"SERVER","game":"greedy","match":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2ac96-679d-7267-ae98-34490d9e3ced","01a2ac96-9f59-729a-abb3-4a622e49dd6b"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2ac96-a0d7-72fd-9f33-5a8b7f272d32","tournament":"01a2ac96-9ef7-779e-a361-894d74d5dc09","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 6, '{"at":"2026-12-25T09:44:42.782Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"b19089ae88c4f9e99d14a66595f17effc398975eb4d7937af79291cb163d0c9d","roll":{"dice":[2,6,4,1],"link":"e4dd85f15393107f0745abd6807975fae33ef9bfba3153ea24b074126ad70008","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 7, '{"at":"2026-12-25T09:44:42.810Z","by":"PLAYER","events":[{"points":100,"turnPoints":250,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"0782e76f1f24ff2f8bb3d6078567fa8f4646cb503908f0bccaa3a8019eee3af1","scores":[0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 13, '{"at":"2026-12-25T09:44:43.129Z","by":"PLAYER","events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"bank","prev":"b41e1e7fe28da0cca072f68f593421604e31feb2a9bb830c07790d5df9c3d14c","scores":[0,350],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 14, '{"at":"2026-12-25T09:44:43.211Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"b0e535be2602b9f9d986754959c8608b26fdd3e32679cf1f1804a5992cd9b118","roll":{"dice":[4,1,5,5,3,6],"link":"d630691e838ba7e30d8773827c35d114ad7d49346edcbcc3a00c86f231bd4951","n":6},"scores":[0,350],"seat":0,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 15, '{"at":"2026-12-25T09:44:43.279Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"42d82965edd001a6453ece922035b11360d9e2c769d44cf6314bc9f5e2ec9751","scores":[0,350],"seat":0,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 16, '{"at":"2026-12-25T09:44:43.356Z","by":"PLAYER","events":[{"lost":200,"type":"zilched"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"4233334d1e75800edac952b4c0da6ebaec7ad359284afb47bf32936fcdcda807","roll":{"dice":[3,2,6],"link":"69b86e83877ae1c35973ed54d5919557388449afc9c6e5bc96445ae330c904a2","n":7},"scores":[0,350],"seat":0,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 17, '{"at":"2026-12-25T09:44:43.407Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"0215a517a769ae93d89536d92dc8d6c4c6c5005d214c77c0b0a0b893b887d9b0","roll":{"dice":[2,5,5,2,1,5],"link":"7de552a158273fe9d8f61a054704e495fd416d94e4d8b959872e81dada617feb","n":8},"scores":[0,350],"seat":1,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 18, '{"at":"2026-12-25T09:44:43.456Z","by":"PLAYER","events":[{"points":600,"turnPoints":600,"type":"kept"}],"input":{"dice":[1,5,5,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"9d9e7fc3e8649050d3f8e7f084c14e71e360536e64ddaae9513f0148fade12d3","scores":[0,350],"seat":1,"seq":18,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 19, '{"at":"2026-12-25T09:44:43.519Z","by":"PLAYER","events":[{"points":600,"type":"banked"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"bank","prev":"2003ea1a6ad3001aff1e4cb9f3b029825ddb2b688e5109589925ca4387ca4c1b","scores":[0,950],"seat":1,"seq":19,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 20, '{"at":"2026-12-25T09:44:43.551Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"278d0170c7d47a5c0536bb4d273a75f07802183ca347c842ae72d17dce5dafd5","roll":{"dice":[6,6,5,5,4,6],"link":"116bcfde655e4d4b55cfec35b37bd16aee376e771e84cb89568da71e681a0161","n":9},"scores":[0,950],"seat":0,"seq":20,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 21, '{"at":"2026-12-25T09:44:43.618Z","by":"PLAYER","events":[{"points":700,"turnPoints":700,"type":"kept"}],"input":{"dice":[5,5,6,6,6]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"bf13ceed8465e7d9d15aab30a5c2df01ba1d53bf392638c6968b08535aa91004","scores":[0,950],"seat":0,"seq":21,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 23, '{"at":"2026-12-25T09:44:43.814Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"b4a8b8a329d469747222911435c25e9ec2f83ec3faf055cd10e420eeb844bd5f","roll":{"dice":[3,5,1,5,1,3],"link":"43cf08f04c2cea6873594f78c00e6c2d5a993505326c3467943ed2076a6591a2","n":10},"scores":[700,950],"seat":1,"seq":23,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 24, '{"at":"2026-12-25T09:44:43.836Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,1,5,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"7a7b3360027b0d76e75f3fc2b1d672f258dcf0eb1711117aa3e75dd18b566b56","scores":[700,950],"seat":1,"seq":24,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 25, '{"at":"2026-12-25T09:44:43.891Z","by":"PLAYER","events":[{"points":300,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"bank","prev":"f2bc98dc85af430545358b5ea37e88ad7392dc03bb6a701bd127ffd26fcb1662","scores":[700,1250],"seat":1,"seq":25,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 26, '{"at":"2026-12-25T09:44:43.935Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"756b098f2796fd0cb56867f76977ef478dcc1517a47e4aff5c8fb34e17b83812","roll":{"dice":[5,1,5,4,3,3],"link":"90bf174efdb7b8a3c01fe94b2014f839f156482663104a60992bd8d6160bd5e8","n":11},"scores":[700,1250],"seat":0,"seq":26,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 27, '{"at":"2026-12-25T09:44:44.009Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"cdb1b24f6e367b5d43cb3d7355e7fb41284e7a40970183ff69e760bd5a80bab1","scores":[700,1250],"seat":0,"seq":27,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 28, '{"at":"2026-12-25T09:44:44.084Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"b792bff63e77d3c4bf6caae3c091f8472286c76f46880918bbfc35db7c99cec9","roll":{"dice":[3,2,5],"link":"cb855b766ea66bd8550327c7b413761e54b4f0d60f5bc248eadebc0c4692f912","n":12},"scores":[700,1250],"seat":0,"seq":28,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 29, '{"at":"2026-12-25T09:44:44.156Z","by":"PLAYER","events":[{"points":50,"turnPoints":250,"type":"kept"}],"input":{"dice":[5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"ccebc6f8ce5213bf14aad09566dcd68116b4ea9c912b2d898705713cc894ad2d","scores":[700,1250],"seat":0,"seq":29,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 2, '{"at":"2026-12-25T09:44:42.679Z","bot":null,"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","player":"01a2ac96-9fdb-7570-b179-397ebd13b915","prev":"79efbdc560e7053a9c6eb99827999085a8e35b79d1ad6cf1fdec6472e8c70a90","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 3, '{"at":"2026-12-25T09:44:42.679Z","match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","prev":"082229f770625b11387e48622fc749c2af44af841e7f8ab6929638966b1a895d","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-9fdb-7570-b179-397ebd13b915","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 4, '{"at":"2026-12-25T09:44:42.700Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"ee3b3af35066c062f2a9dcad07bbc39f13e2e96b3ebfcb5067df8c6e7ae96cdf","roll":{"dice":[6,1,3,5,4,3],"link":"a29d489c49b632df2fdd4da7ebff24066f3b8d87dfe27d0ab84378ebc68bc56a","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 5, '{"at":"2026-12-25T09:44:42.731Z","by":"PLAYER","events":[{"points":150,"turnPoints":150,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"a459c222068e26560b0cb8e3faa7718e3504d3816268cd9a3e39c26c57797ebb","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 8, '{"at":"2026-12-25T09:44:42.840Z","by":"PLAYER","events":[{"lost":250,"type":"zilched"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"0f0fab800964ff0cf8a724f4c5a832c38a3890a0d63733ce0458c99908918b99","roll":{"dice":[6,2,2],"link":"1cc9362b5d34187bc744de5beeb76992a835ea242fabe5ec7a687e5d4ff8acad","n":3},"scores":[0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 9, '{"at":"2026-12-25T09:44:42.864Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"ceae4f23ba2a5832768f03a14a242187a30892f4a98cb8060881f3d44f329627","roll":{"dice":[2,5,5,4,1,2],"link":"b0cedd3c3942f39495ee7820eee711a9e607ce501bfb960a8fa0b268867bbf04","n":4},"scores":[0,0],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 10, '{"at":"2026-12-25T09:44:42.910Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"b51ca22dee24744791d83858933f1d6e41a31f0396d5ff0337f80f21b416dbdc","scores":[0,0],"seat":1,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 11, '{"at":"2026-12-25T09:44:42.943Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"daab8578dbb0700724d891077773e0067eab4eff896a1ca680cc32bf48a7c458","roll":{"dice":[1,5,6],"link":"2d8e8fafa2bf016a9b42c0042d1dbc79ca108e246bd4438ffab837b7d1b9e099","n":5},"scores":[0,0],"seat":1,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 12, '{"at":"2026-12-25T09:44:43.024Z","by":"PLAYER","events":[{"points":150,"turnPoints":350,"type":"kept"}],"input":{"dice":[1,5]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"6ce72081786011282409342e040b9699db1f43f7aa16e8563ccdc37ca85fb5da","scores":[0,0],"seat":1,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 22, '{"at":"2026-12-25T09:44:43.735Z","by":"PLAYER","events":[{"points":700,"type":"banked"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"bank","prev":"51d271ecd96fd0bc5d260786883eef13fc5b0d55045e288a2535bbf4d012094a","scores":[700,950],"seat":0,"seq":22,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 4, '{"at":"2026-12-25T09:44:44.889Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","move":"roll","prev":"7e7b74d64af73915ff41ea474f9f9f91c482b36b428d64280374e9a9532cfcda","roll":{"dice":[6,6,1,2,6,5],"link":"2db716032e37beac782d1474e8e42b40d6d95b45c3386c9948bd393980dc6238","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:45.065Z","commitment":"cd887107308aa524755737efe62a5e295a0a2b801de687008ca127387d949189","diceSource":"SERVER","game":"greedy","match":"01a2ac96-ab07-745f-89fa-369a994ae119","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 30, '{"at":"2026-12-25T09:44:44.198Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"roll","prev":"785388fbe2eda6e4e763b156f8064dcd89986eaa3b53aab2e94d41101550a666","roll":{"dice":[1,6],"link":"ba9a0bae55f1a8630416372808324c7a53aa31bd4798a71a08a355340d8fa078","n":13},"scores":[700,1250],"seat":0,"seq":30,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 31, '{"at":"2026-12-25T09:44:44.261Z","by":"PLAYER","events":[{"points":100,"turnPoints":350,"type":"kept"}],"input":{"dice":[1]},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"keep","prev":"f8eb7a79e7b409dc0b1693168fd3da651fb78329996fe8e5e3285360d7e87c19","scores":[700,1250],"seat":0,"seq":31,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 32, '{"at":"2026-12-25T09:44:44.375Z","by":"PLAYER","end":{"nextLink":"45c97c06dff381653ddc694d1551650e5c217a5d0b3d701430b64e36f88d63e7","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"points":350,"type":"banked"}],"input":{},"match":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","move":"bank","prev":"2b9d5c9bb32160447442cf56ce1cda24643614196f9440fc0086df5b20f1b146","scores":[1050,1250],"seat":0,"seq":32,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 2, '{"at":"2026-12-25T09:44:45.335Z","bot":null,"match":"01a2ac96-ab07-745f-89fa-369a994ae119","player":"01a2ac96-679d-7267-ae98-34490d9e3ced","prev":"a70d0971d05beff6cf2019329e07e046d2773a99a7acb69133981c20ecf2f026","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 3, '{"at":"2026-12-25T09:44:45.335Z","match":"01a2ac96-ab07-745f-89fa-369a994ae119","prev":"dc114836dab93fb6d93346cbcbff0576f3b5db03e11690019ba224e2ed656a53","seats":[{"bot":null,"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:46.282Z","commitment":"7ed00f88dae6ffcbea900294647d195a378b76869038f64ab0060eb5590bbedc","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 1, '{"at":"2026-12-25T09:44:46.325Z","bot":null,"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","player":"01a2ac96-aee7-722e-9bca-a540bde901d6","prev":"d5e38e3b6cf8e78c25dd32f3923bedba98db1de42f5ff8aa5f58ef7bbde3f3b6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 2, '{"at":"2026-12-25T09:44:46.418Z","bot":null,"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","player":"01a2ac96-af83-7535-ac99-7553ca093bee","prev":"134a80cdd28286d76e8aacabc675f904f5995e03b7b50657c8aa7145df1d4017","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 3, '{"at":"2026-12-25T09:44:46.418Z","match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","prev":"5536d10e9433cdfc3f46fecebdb71d9adf4ca13dd7484e1b446b5f673086318d","seats":[{"bot":null,"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ac96-af83-7535-ac99-7553ca093bee","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 4, '{"at":"2026-12-25T09:44:46.460Z","by":"PLAYER","events":[{"dice":[6,5,4],"type":"setAside"}],"input":{},"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","move":"roll","prev":"57e6d6e8446ca93cd02450b3f0ac272a0ea88117af89cec6a99402429802dd0c","roll":{"dice":[4,4,5,3,6],"link":"ab4328a018208d58c52bb045f32b042943a58d7474ec974b1b9f3faac21b7219","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 5, '{"at":"2026-12-25T09:44:46.512Z","by":"PLAYER","events":[{"cargo":7,"type":"banked"}],"input":{},"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","move":"bank","prev":"b16477bcb57537a071ad27aa127d1cc9e1d93333f799daa4e29f765d17286b85","scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 6, '{"at":"2026-12-25T09:44:46.577Z","by":"PLAYER","events":[{"dice":[6],"type":"setAside"}],"input":{},"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","move":"roll","prev":"b91624840a8ab00993061e4d61de24d86c84a16e4980523560a7a9fb8d8268d1","roll":{"dice":[2,2,3,6,1],"link":"34722c702ede8b6c00035b0df036ede74b98e7385bd4a7725677daf6edc73258","n":2},"scores":[-1,-1],"seat":1,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 7, '{"at":"2026-12-25T09:44:46.657Z","by":"PLAYER","events":[{"dice":[5],"type":"setAside"}],"input":{},"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","move":"roll","prev":"6c46c51049c030d9bc40956c36b8bc297b3b61d3f2e724c8e3c2f46605d65dce","roll":{"dice":[1,3,5,5],"link":"861ef1814ef0c2104f88e307f647a54ebbd773c7da862aa75b8fd44ab19d32c0","n":3},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', 8, '{"at":"2026-12-25T09:44:46.732Z","by":"PLAYER","end":{"nextLink":"bf13757fba50d63e982d0d81208415b8bf0336e49e6e1fcf0ce9d45b9feace43","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"type":"missed"},{"chips":2,"seat":0,"type":"potWon"}],"input":{},"match":"01a2ac96-afca-728c-80bf-0c71d615e2dc","move":"roll","prev":"64b8fb5a80a372ffc3f0d09755410fad270438b34cb0546a62432d4984d26430","roll":{"dice":[1,5,5],"link":"5c84cb37c5115b9dee5081d140994a986df78cef05164611d7ff9679042dc1d8","n":4},"scores":[1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:46.805Z","commitment":"67cf8ba44a9d53a180ff9d0cdf01e869d7b8984838f23a8cc3dbd444865969ad","diceSource":"SERVER","game":"whamee","match":"01a2ac96-b1c8-7449-877e-14567cd01285","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', 1, '{"at":"2026-12-25T09:44:46.871Z","bot":null,"match":"01a2ac96-b1c8-7449-877e-14567cd01285","player":"01a2ac96-aee7-722e-9bca-a540bde901d6","prev":"6da708d49cb76448f4dcba977d6506e4a58a86fc0db29c27e2c0763b3bf9026f","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', 2, '{"at":"2026-12-25T09:44:46.884Z","bot":null,"match":"01a2ac96-b1c8-7449-877e-14567cd01285","player":"01a2ac96-af83-7535-ac99-7553ca093bee","prev":"763b0f0e77c9d785c404ee808f61d581ad1125cb4a91a1b3ccdc5b91cf2e9d31","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', 3, '{"at":"2026-12-25T09:44:46.884Z","match":"01a2ac96-b1c8-7449-877e-14567cd01285","prev":"808638f6c8439563341c2861b6667bc1c052dc02edcac51db04bb027cdcec677","seats":[{"bot":null,"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2ac96-af83-7535-ac99-7553ca093bee","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 2, '{"at":"2026-12-25T09:44:44.749Z","bot":null,"match":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","player":"01a2ac96-9f59-729a-abb3-4a622e49dd6b","prev":"ebbee326e51700816c3bc5bced21bcf7ab67ce2f5c02ef59bb00f1ed0b8c8c95","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 3, '{"at":"2026-12-25T09:44:44.749Z","match":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","prev":"3aeb8c602faaaa167a784473568af025ad289badca3384fa902eca6077715e7f","seats":[{"bot":null,"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2ac96-9f59-729a-abb3-4a622e49dd6b","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 1, '{"at":"2026-12-25T09:44:45.207Z","bot":null,"match":"01a2ac96-ab07-745f-89fa-369a994ae119","player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","prev":"ea8887473e678682eca09f2a439563c07874329c78685562e2a6faf811537005","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 4, '{"at":"2026-12-25T09:44:45.491Z","by":"APP","events":[],"input":{},"match":"01a2ac96-ab07-745f-89fa-369a994ae119","move":"roll","prev":"b03b77f1b3d787d5adb0e3e17c656768327a160f049c425eb88986b8f68dff52","roll":{"dice":[4,5,5,6,3,3],"link":"296cb99d4e0eb73eed3b0b8448fe4713c95fcf9a73f112cabb5ac1b6fae63f12","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', 4, '{"at":"2026-12-25T09:44:46.989Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-b1c8-7449-877e-14567cd01285","move":"roll","prev":"1ab9af50fd2e62626246080a74d430ac9ed3b7d5b3208c96f23f8a37a313dcc5","roll":{"dice":[3,2,4,6,6],"link":"eba5176fd6e6467e901858505497ce677155cf05abf75bfec5bf0e36ed11f080","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 0, '{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","at":"2026-12-25T09:44:47.046Z","commitment":"3ab079641ac34f79b6ddcd40c5b61adda5ea5a22bc2ad4637f1efc96eb173e77","diceSource":"SERVER","game":"greedy","match":"01a2ac96-b2b6-72cd-836a-8acc41520097","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 1, '{"at":"2026-12-25T09:44:47.113Z","bot":null,"match":"01a2ac96-b2b6-72cd-836a-8acc41520097","player":"01a2ac96-aee7-722e-9bca-a540bde901d6","prev":"c672fc691580a20df7cce53042f6e866e6251f9abe8a971f4fb21159591ffd2b","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 2, '{"at":"2026-12-25T09:44:47.178Z","bot":"CASUAL","match":"01a2ac96-b2b6-72cd-836a-8acc41520097","player":"01a2ac96-b34a-75e8-87e8-ce3098b58b45","prev":"b71dfb41185e6ad032afdc26c0c487324985241b3a21775ef6064038cad755d3","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 3, '{"at":"2026-12-25T09:44:47.226Z","bot":"EXPERT","match":"01a2ac96-b2b6-72cd-836a-8acc41520097","player":"01a2ac96-b37a-73d7-b913-aa68e01b305b","prev":"6db38259d47782f5f9c9fbaf5ef025aa284a367390404f8b037e4e1387f32354","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 4, '{"at":"2026-12-25T09:44:47.226Z","match":"01a2ac96-b2b6-72cd-836a-8acc41520097","prev":"dfe979c2fc7afdc6f6781879b4eb5a92e1e1d4490c001806bdfba01442f46fb5","seats":[{"bot":null,"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2ac96-b34a-75e8-87e8-ce3098b58b45","seedHash":null},{"bot":"EXPERT","player":"01a2ac96-b37a-73d7-b913-aa68e01b305b","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 5, '{"at":"2026-12-25T09:44:47.267Z","by":"PLAYER","events":[],"input":{},"match":"01a2ac96-b2b6-72cd-836a-8acc41520097","move":"roll","prev":"b55b0a2047a67420b14845dbd7a9b869436acf6519fa3569912c6e187b6bdabc","roll":{"dice":[2,6,1,2,3,2],"link":"399bbdf1c69174440688991a7e5fa0f30f3e760e0c9f241ed6f4a49edd34951f","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 6, '{"at":"2026-12-25T09:44:47.356Z","by":"PLAYER","events":[{"points":300,"turnPoints":300,"type":"kept"}],"input":{"dice":[1,2,2,2]},"match":"01a2ac96-b2b6-72cd-836a-8acc41520097","move":"keep","prev":"8a5255a31bc3898c63645e5360d1b963f7a48306d923d3f5c5190b7455a671e7","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', 7, '{"at":"2026-12-25T09:44:47.377Z","by":"PLAYER","events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2ac96-b2b6-72cd-836a-8acc41520097","move":"bank","prev":"2929ff8535bbdcfd5bbfb33932185bd47f977dd9156ac5dbc8b2d06a106bb694","scores":[300,0,0],"seat":0,"seq":7,"type":"move"}');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', 5, true, '{3,3,4,5,4,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', 6, false, '{6,3,5,3,16,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', 6, true, '{2,1,1,2,3,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', 5, false, '{0,0,0,0,1,0,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', 10, false, '{12,7,12,16,16,9,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 32, false, '{10,9,9,6,16,10,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', 4, true, '{0,0,2,1,2,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', 4, true, '{1,1,0,0,1,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', 6, true, '{1,1,2,1,1,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', 6, true, '{0,2,3,0,1,5,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', 6, true, '{2,2,2,1,1,3,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{37,29,40,35,62,41,1,0}');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '42756843-e681-45d4-bd35-a0cbc0dd12f7', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2ac96-665e-7205-bf0d-6ed8c61be9a4"', '2026-12-25 09:44:27.461+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'd58c4e1a-5145-4670-8d3a-22ac0e61c3e5', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2ac96-679d-7267-ae98-34490d9e3ced"', '2026-12-25 09:44:27.785+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'ed57163d-dbfe-465f-8ac2-5e17fdc2dc63', 'UU4xh8-kcUIyd7t61O-scF-Fp0Ri8dVT89qaq_8H-EI', NULL, NULL, NULL, '"01a2ac96-682a-753a-b44c-9f3feb84e345"', '2026-12-25 09:44:27.93+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'ae507f4f-b08b-44a9-adbb-a7608865695b', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 0, 0, NULL, '2026-12-25 09:44:28.659+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '3c5ce49a-76c2-477c-b652-beef52b3f131', 'hUwvrCmLz_t9Yex5kbJfhyezBMRW6MkzfvHDklSJJWY', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 1, 1, NULL, '2026-12-25 09:44:28.857+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '68d6658c-ad55-45aa-b76f-4dcaf66b1d5a', 'j1N0fvY_EJtepViCpkQZzdrksIuDkmCtR5qSEd7xURE', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 2, 3, NULL, '2026-12-25 09:44:29.074+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '1a86cc00-531e-4eed-a37b-fcaafdd50211', 'e6517aPqpwXDrmlTxgsOixgtUS5fSmNfqlK5HjyOUVE', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 4, 4, NULL, '2026-12-25 09:44:29.264+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '4e18bd4f-900e-447a-b27a-8100317f602f', 'mVAKFlIJAxq221Zvi6oocB-8JEqAtkNvXVaDcjIg-DA', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 5, 5, NULL, '2026-12-25 09:44:29.445+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e11a7a8f-18bb-4539-bf34-c47e3823d386', 'e6517aPqpwXDrmlTxgsOixgtUS5fSmNfqlK5HjyOUVE', '01a2ac96-6a3d-73b4-a6c9-7fec14545236', 6, 6, NULL, '2026-12-25 09:44:29.605+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e00aa4d1-4a44-4c80-afc0-d32d9c5edfe1', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 0, 0, NULL, '2026-12-25 09:44:29.709+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'efdc792c-d2a0-4bd8-9d1f-b3fb5eeac6b5', 'Vi8b6Xkq445ue90cKUdELp2R9x3R5nRLM0YThijmwQQ', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 1, 1, NULL, '2026-12-25 09:44:29.861+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'cc115b41-8512-4fc8-9520-0264cada5b4e', 'qfqXh1ALmQ0yPkHRLurMS1KYncJXTKrCiqiazik1bQw', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 2, 3, NULL, '2026-12-25 09:44:29.936+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '3ccdb392-aea2-4ac5-994b-1762985c42f7', 'DSYLrI_X8uAhQykLj5P0mFmsYCwZs3NLDELXRX0EMTU', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 4, 4, NULL, '2026-12-25 09:44:30.054+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'faaa7979-3d7b-4af0-8f93-5e82a6d78f90', 'DSYLrI_X8uAhQykLj5P0mFmsYCwZs3NLDELXRX0EMTU', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 5, 5, NULL, '2026-12-25 09:44:30.103+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '2a996ce4-f8b1-4c49-bec0-ad4d483da52b', 'DSYLrI_X8uAhQykLj5P0mFmsYCwZs3NLDELXRX0EMTU', '01a2ac96-6f09-7726-b7e2-dbbd13d66561', 6, 6, NULL, '2026-12-25 09:44:30.214+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'cc1f9fa8-9189-4507-a054-76de4eaebc0a', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 0, 0, NULL, '2026-12-25 09:44:30.343+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '7a0d77f8-ad3c-4847-9f0e-4d35925c6390', '-jhLOmfh4QBFSgskACTSe4XpVfH3Ko1H-24PFp6lgmw', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 1, 1, NULL, '2026-12-25 09:44:30.461+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '79337041-0e3e-4007-96fc-b71582bd8e8c', 'Fuio1OHTT2ROxs9CqeeoBvcPWPwhqkQPwsZCOfDz3zs', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 2, 3, NULL, '2026-12-25 09:44:30.553+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'b9cac4be-d7e9-4ce1-9275-fd65faf0e76c', 'gF9qJG1ZGn1kBSeh6V1LW4DJjLnljXydkk3rBAy_-3M', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 4, 4, NULL, '2026-12-25 09:44:30.685+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e0c2be8c-49b3-47cb-8cfb-0805817936a5', 'gF9qJG1ZGn1kBSeh6V1LW4DJjLnljXydkk3rBAy_-3M', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 5, 5, NULL, '2026-12-25 09:44:30.837+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'de5651f1-0ea9-46a0-949d-14472fcffe90', 'gF9qJG1ZGn1kBSeh6V1LW4DJjLnljXydkk3rBAy_-3M', '01a2ac96-717f-75fa-baa9-aed598f45e0a', 6, 6, NULL, '2026-12-25 09:44:30.929+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '816aa91b-9982-499c-8bdf-bbc6661b7c91', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 0, 0, NULL, '2026-12-25 09:44:31.064+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'cec1e516-33d3-498b-b030-90b250821e15', '25V9MzLnk_KmjZxvCOJyLzOUyzHH4i1Qn4_bAEYFdNI', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 1, 1, NULL, '2026-12-25 09:44:31.233+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '40e204c6-83f9-4f42-b4c6-2e897658744d', 'flYSG5igQvQgrRcJ0_hD_vusRmV_UFvHuKx1wmPAXsk', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 2, 3, NULL, '2026-12-25 09:44:31.297+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'dc3224b2-3c56-4800-8208-5c8a4d87679f', 'cOEt0WeCKxxIGCAsNNQgZLhMultrl1AowqL6mR8uUBI', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 4, 4, NULL, '2026-12-25 09:44:31.437+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '7c90b7a0-c184-4f69-8ed2-21cfde19fee9', 'cOEt0WeCKxxIGCAsNNQgZLhMultrl1AowqL6mR8uUBI', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 5, 5, NULL, '2026-12-25 09:44:31.628+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '439ab8d7-5fef-447d-b981-4464731bc242', 'cOEt0WeCKxxIGCAsNNQgZLhMultrl1AowqL6mR8uUBI', '01a2ac96-7425-71a3-9dd2-f492a88c2d89', 6, 6, NULL, '2026-12-25 09:44:31.789+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '2338003a-09f9-48ba-a93f-f23c40428530', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2ac96-778d-7393-a8ef-f4210ff19992', 0, 0, NULL, '2026-12-25 09:44:31.892+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'a5d0c69a-441b-4b8a-8295-1e3c69952b50', 'akKOkkVI62gsGr0LTTJ3kvHULxH_iaRMMnW2DJUZjBk', '01a2ac96-778d-7393-a8ef-f4210ff19992', 1, 1, NULL, '2026-12-25 09:44:31.917+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'ca04b590-8250-40d7-943f-434c40593dfb', 'ZpSS8-pmuu-vNE9qH04u1QvP7K511jVNf1xi5vnEtdU', '01a2ac96-778d-7393-a8ef-f4210ff19992', 2, 3, NULL, '2026-12-25 09:44:31.96+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '118fe728-38b6-43b1-ab51-839ed713c175', 'zuqRnkGauLT3NdCkgmFMlpnPZrZ7YAuoVdz0ApAcjlw', '01a2ac96-778d-7393-a8ef-f4210ff19992', 4, 4, NULL, '2026-12-25 09:44:31.969+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'f835f749-09b7-40fa-98e8-b82f8ca66a3a', 'zuqRnkGauLT3NdCkgmFMlpnPZrZ7YAuoVdz0ApAcjlw', '01a2ac96-778d-7393-a8ef-f4210ff19992', 5, 5, NULL, '2026-12-25 09:44:32.034+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '7f786a6f-76d8-47ba-9874-0622cf028bea', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2ac96-7848-71c8-b1a4-da6662e23548', 0, 0, NULL, '2026-12-25 09:44:32.087+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'cee56866-3af7-45a9-999e-91bdc8ef8bae', 'JUPaL1sCtL9D7Dq1JGo6tuuaUqckiP9hnKnU7UDYPiI', '01a2ac96-7848-71c8-b1a4-da6662e23548', 1, 1, NULL, '2026-12-25 09:44:32.124+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '549a071f-2271-428b-917f-d1f97fb86621', 'qXNjRRVTUsAG2Mdzc6hwRk91qaEZBtSg1yuN9cabo14', '01a2ac96-7848-71c8-b1a4-da6662e23548', 2, 3, NULL, '2026-12-25 09:44:32.226+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'f6b21169-24a8-4165-841c-b27a55dd3734', '47opANq85rtD7eQTVJZwLFmAmTiK0khPNrzDOndw64c', '01a2ac96-7848-71c8-b1a4-da6662e23548', 4, 4, NULL, '2026-12-25 09:44:32.307+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'cdc115a8-668c-488e-b8ec-c4a88c584f87', 'PNGl0M1cGX5S-2xaUDDe5ONHtj3Q7PE3GqPag4ZjZ5M', '01a2ac96-7848-71c8-b1a4-da6662e23548', 5, 5, NULL, '2026-12-25 09:44:32.396+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '47880867-0b02-43f0-97b7-c2c038a12b2b', '47opANq85rtD7eQTVJZwLFmAmTiK0khPNrzDOndw64c', '01a2ac96-7848-71c8-b1a4-da6662e23548', 6, 6, NULL, '2026-12-25 09:44:32.525+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e9bea096-7924-4fc6-9c84-4b2d5f9bb916', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 0, 0, NULL, '2026-12-25 09:44:32.554+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'c0d36da0-3303-4338-b501-8745d1be0ba4', 'dS18qkHTXWQmWURFtYVKzNbDz6WfPUmIUtogApdpKuk', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 1, 1, NULL, '2026-12-25 09:44:32.578+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'fa5a5c3e-76f2-4697-b357-a9c0aaf6502a', 'Ye81PxKrlDRyXnYeojHQqYWZ5SI7jncBpWisJ-yDjQg', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 2, 3, NULL, '2026-12-25 09:44:32.607+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'b46e492b-de05-4c49-88fa-a32fb003d9b3', '32mhsVHYGEBRdN-8hGQmwvc0wOmrHtm4jtV3GtMHFNU', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 4, 4, NULL, '2026-12-25 09:44:32.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '690e6592-efd0-4b0d-af39-877c55584a99', 'l0pw2q7RSTo6lwD-kfo4fuDWfxuh0T4Ufi47f8oPikg', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 5, 5, NULL, '2026-12-25 09:44:33.859+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'af986c1a-5ea6-44eb-b4f2-6ab9969b8e1c', 'mKIbN49rKH_YOvqQfpO00poBc424wYfaGgj9W7hYB1k', '01a2ac96-7a26-74d3-bedb-dd444cd62357', 6, 6, NULL, '2026-12-25 09:44:34.129+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'be87fe5e-53e7-476c-a82e-a413eee7f402', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 0, 0, NULL, '2026-12-25 09:44:34.217+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '887a1225-ace6-4e37-857f-83ef43465bf6', 'afrp44eiJlJxKDz7GSxyestARu_TI5-9j4jbNZPVGMI', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 1, 1, NULL, '2026-12-25 09:44:34.277+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '17ed1ec2-4dee-4612-ae3b-0a504282eb60', 'YCeltrSeCDL0b7sXgjzFz-MpScG_T_-VueLKgYmW6Tk', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 2, 3, NULL, '2026-12-25 09:44:34.447+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '1764bd90-1eba-423e-9d1d-ca154f7cabde', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 4, 4, NULL, '2026-12-25 09:44:34.483+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '1ee3d527-52b9-4608-bd1f-ee4dd3754910', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 5, 5, NULL, '2026-12-25 09:44:34.565+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '779a3e50-7900-4cc6-96d9-748666a9b439', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 7, 7, NULL, '2026-12-25 09:44:34.742+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'd690a374-6692-40b3-adcd-d0ac30388157', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 8, 8, NULL, '2026-12-25 09:44:34.807+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '9b62b666-3810-493d-bd6c-e5fffbc3b26b', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 9, 9, NULL, '2026-12-25 09:44:34.903+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'aefe2a57-a15f-41e9-9cd9-b13c78f0a7b8', '6BOFrTLrUC-JZTU-3P7t_YuzJOGve5KXLDy3IeqqGQE', '01a2ac96-8379-7582-9cfe-485f235ee26e', 5, 5, NULL, '2026-12-25 09:44:35.192+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '0d9679ee-a87d-4b6f-8d6c-f0af15d7d26d', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', 0, 0, NULL, '2026-12-25 09:44:35.345+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'af048f1c-5fcb-4946-b650-8e63a337a410', 'KJUMOmFznw8waK_DcdqU-ut_JmG4NkLqtm-ZWMkJZag', '01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', 1, 1, NULL, '2026-12-25 09:44:35.426+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'af2671be-82d3-4ad2-820f-29391ea25514', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2ac96-85f3-7790-9425-1219ebb05208","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-25T09:44:35.572Z","revokedAt":null}', '2026-12-25 09:44:35.527+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '894fb0ff-e195-4a19-b592-e63331894c46', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2ac96-876c-734e-b563-32ba5bfe1f8e","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-25T09:44:35.962Z","revokedAt":null}', '2026-12-25 09:44:35.947+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2500b400-c24f-4957-bd2f-8e7a2511a747', '41LO40Fd_AiqHHQCLlogq5U0wrcNy2lozBe6GM9ApGc', NULL, NULL, NULL, '"01a2ac96-8919-75e0-bb89-99e1c9ce375a"', '2026-12-25 09:44:36.371+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'dde315d5-ce6f-42e8-994c-3c4c88cbb1bf', 'fH9B2diBKudV2C1bLq8dO0uQOYS9m6qVKzBBzODLHhs', NULL, NULL, NULL, NULL, '2026-12-25 09:44:36.458+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '7a0b60bf-3b70-4c6e-9397-3aa6fd6fafc9', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-25 09:44:36.643+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '07b9e620-6792-44d8-a26d-d01dcf076d09', '3q9bkxeQWKMHYljO_Xs2U2LjH8-Y-UTFNKGrWb6Rqos', NULL, NULL, NULL, '"01a2ac96-8bf5-71ea-b251-eb9309785aa3"', '2026-12-25 09:44:37.066+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '973f719f-70b9-4def-9b12-1c29fb847f55', '5s8-pNThta-_OqpfCFDJ-GHpINTs1X_cF5bUBuqxJMM', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 10, 10, NULL, '2026-12-25 09:44:37.324+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '71f3358e-661e-4c05-8422-3f3fd4aaf274', 'G1jbfB3CaVcbT3RQWSUbi6UGKGmPlQBw3-huSDnvXDg', NULL, NULL, NULL, '"01a2ac96-8fb7-75d9-8f53-119b4845acad"', '2026-12-25 09:44:37.876+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'bda103a6-c26f-4491-a48a-d8710ef43b86', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2ac96-9150-7783-80d5-e8baed6191c9","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"TABLES","rounds":3,"scoring":"PLACEMENT","advancing":1,"tableSize":3,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:44:38.480Z"}', '2026-12-25 09:44:38.498+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '112d1069-4db1-4626-9854-bea6213b1106', 'okZQ5s4-SWWGdJC5WsLiurQf9z0aImzjW6ELzZdhD_Q', NULL, NULL, NULL, '{"number":2,"isFinal":false,"tables":[{"id":"01a2ac96-9e30-70b7-a891-16d8e5bfeb1e","round":2,"label":"1","entrantIds":["01a2ac96-9292-72a9-b572-be9a4a824bc5","01a2ac96-9292-72a9-b572-c860db5d3bed","01a2ac96-9292-72a9-b572-b6184845835f"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2ac96-9e30-70b7-a891-1a2d700bb268","round":2,"label":"2","entrantIds":["01a2ac96-9292-72a9-b572-c21ac7cba060","01a2ac96-9292-72a9-b572-c7c666d8816c","01a2ac96-9292-72a9-b572-b9348c4f554c"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:44:41.795+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e3791ae8-452c-492c-99d2-4405c83b52a2', 'P7sWDhxtPGoKB_Ku7EkGLsFy5uQkhNKI7O2wWj7JXB8', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 1, 1, NULL, '2026-12-25 09:44:42.633+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '6ee882ef-a98f-4b91-8a02-56ddc248e521', 'uRo2nh4jOmIWAVSZO3bCkhXtu4F-cmUQE6NjybQaG44', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 2, 3, NULL, '2026-12-25 09:44:42.682+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '41d65309-320e-439f-921e-5c95cb1b3570', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 4, 4, NULL, '2026-12-25 09:44:42.708+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '29dc18fe-2ed3-453e-9078-9fe443d7de01', 'uWnzxPYy27APn7mX3UA3Qo1IDmadA5x1DrCtEJ8lXXg', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 5, 5, NULL, '2026-12-25 09:44:42.733+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '83cf25a1-a994-430e-bca6-9f777a79647f', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 8, 8, NULL, '2026-12-25 09:44:42.853+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', 'e11b7fa7-36fa-40c3-a598-d58ad21c22e9', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 9, 9, NULL, '2026-12-25 09:44:42.881+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '1e8a9f8d-3e06-42b2-824b-bd436332f2d5', 'YPi4CWL5rkeQw5yol7_-Q7AhiqeH_ARmJPgBJ-SV4so', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 10, 10, NULL, '2026-12-25 09:44:42.914+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', 'a314be43-9fae-4e6d-8497-56647f81737b', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 11, 11, NULL, '2026-12-25 09:44:42.949+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '6fc8bea7-de54-4c77-90b8-930c49214106', 'uWnzxPYy27APn7mX3UA3Qo1IDmadA5x1DrCtEJ8lXXg', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 12, 12, NULL, '2026-12-25 09:44:43.039+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '9e4b9321-789d-4274-8eb7-020142e6e754', 'EDIA7LX8asYmeKaa3ziZfA6rCH_v05HpGL4bmzF4NmY', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 22, 22, NULL, '2026-12-25 09:44:43.739+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '68814316-6722-44d8-8465-c0caf03e8f70', '73zq2sFK_SDlCK8mIVBSDY2sh373gWwAOZNbkWkHTfc', '01a2ac96-a0d7-72fd-9f33-6160b16e9768', 4, 4, NULL, '2026-12-25 09:44:44.899+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '25fcf8f9-7862-4533-afe9-5d864bef77ba', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2ac96-ab07-745f-89fa-369a994ae119', 0, 0, NULL, '2026-12-25 09:44:45.085+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '135c6033-e145-4fbd-8438-914d8b672e24', 'u_vin6iFS0weeYrcb7HdOIZFvJqcWUteMoPOraZr4qc', '01a2ac96-80a5-72a8-a7f0-aa36b2682940', 6, 6, NULL, '2026-12-25 09:44:34.631+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '9ea297f2-6064-4a2e-81f1-8b01911e1155', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2ac96-8379-7582-9cfe-485f235ee26e', 0, 0, NULL, '2026-12-25 09:44:34.976+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'e84b8cb8-bd7e-435e-90f4-68a902e60e05', 'm5RcUA8OLgmFEqo1AUMi_Z_pNAtC9KE-V2sGbjKKpx4', '01a2ac96-8379-7582-9cfe-485f235ee26e', 1, 1, NULL, '2026-12-25 09:44:35.027+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '01623ef7-3f24-45f9-951d-c4e3dd5bc8a3', '-I1ezQrASbREpFtfigqD4XCNPE31GCIJohCVv4SukVU', '01a2ac96-8379-7582-9cfe-485f235ee26e', 2, 3, NULL, '2026-12-25 09:44:35.057+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'c0dd919c-ea2a-42c0-8559-8ae32ba5a44e', 'NCvGMwpIf4R-BDuJdjQO0SsV76av879dvuiP80BvTgI', '01a2ac96-8379-7582-9cfe-485f235ee26e', 4, 4, NULL, '2026-12-25 09:44:35.115+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '03dc0ac6-b551-46f0-a3fc-a9af15766f86', 'JXM9zLknTuZ8k87vwGrSmboMSHH4eqbu4f8MoeFUaV4', NULL, NULL, NULL, '{"id":"01a2ac96-876c-734e-b563-32ba5bfe1f8e","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-25T09:44:35.962Z","revokedAt":"2026-12-25T09:44:36.192Z"}', '2026-12-25 09:44:36.176+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '92cadb33-24b0-4822-9542-6ecf1a42d0d8', 'LoQQKpQvgScAvuu2CCoZVCP__9xWVZleMihPxx5SOwo', NULL, NULL, NULL, '[{"id":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null}]', '2026-12-25 09:44:38.818+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'e9759a95-e842-43a0-aab0-ea85ffd6126b', 'XAxaOW-ntjYSG6Nb-YW7hIVYc5uBFc2zMI7JHRd8Qa0', NULL, NULL, NULL, '{"id":"01a2ac96-99be-725b-9d2d-f5a047bd7682","round":1,"label":"1","entrantIds":["01a2ac96-9292-72a9-b572-b6184845835f","01a2ac96-9292-72a9-b572-c21ac7cba060","01a2ac96-9292-72a9-b572-c7c666d8816c"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann","score":0,"place":3,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di","score":1000,"place":2,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile","score":2000,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:44:40.994+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'db92494e-a0b2-443c-b7f4-b81a6d327e5f', 'JGwN7vjCp1evfqsn_Y5OuUFu9ngL94p89KsXFtgzWno', NULL, NULL, NULL, '{"id":"01a2ac96-99be-725b-9d2d-fb27d181043a","round":1,"label":"2","entrantIds":["01a2ac96-9292-72a9-b572-b9348c4f554c","01a2ac96-9292-72a9-b572-be9a4a824bc5","01a2ac96-9292-72a9-b572-c860db5d3bed"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo","score":50,"place":3,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy","score":1050,"place":2,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子","score":2050,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:44:41.233+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '8c762758-4427-49db-b062-2a46efd8abf4', 'nVsFK37TAlcxl8pGFjAp7bZzmMsxEpzSFswkFNc7Qps', NULL, NULL, NULL, '{"id":"01a2ac96-99be-725b-9d2d-f5a047bd7682","round":1,"label":"1","entrantIds":["01a2ac96-9292-72a9-b572-b6184845835f","01a2ac96-9292-72a9-b572-c21ac7cba060","01a2ac96-9292-72a9-b572-c7c666d8816c"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann","score":100,"place":3,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di","score":1100,"place":2,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile","score":2100,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 1 has the result Ann 100, Di 1100, Émile 2100; it had the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:44:41.415+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '6915cb9a-bf36-4cf1-bf11-526933d0e7a8', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2ac96-9ef7-779e-a361-894d74d5dc09","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"KNOCKOUT","rounds":null,"scoring":"PLACEMENT","advancing":1,"tableSize":2,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:44:41.975Z"}', '2026-12-25 09:44:41.987+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'd85729eb-910c-4109-90bd-dc9e105ac3db', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2ac96-9f59-729a-abb3-4a622e49dd6b"', '2026-12-25 09:44:42.069+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'a3568558-bc60-48b2-9fbf-cc63b730e8bc', 'okZQ5s4-SWWGdJC5WsLiurQf9z0aImzjW6ELzZdhD_Q', NULL, NULL, NULL, '{"number":1,"isFinal":false,"tables":[{"id":"01a2ac96-99be-725b-9d2d-f5a047bd7682","round":1,"label":"1","entrantIds":["01a2ac96-9292-72a9-b572-b6184845835f","01a2ac96-9292-72a9-b572-c21ac7cba060","01a2ac96-9292-72a9-b572-c7c666d8816c"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-b6184845835f","name":"Ann","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c21ac7cba060","name":"Di","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c7c666d8816c","name":"Émile","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2ac96-99be-725b-9d2d-fb27d181043a","round":1,"label":"2","entrantIds":["01a2ac96-9292-72a9-b572-b9348c4f554c","01a2ac96-9292-72a9-b572-be9a4a824bc5","01a2ac96-9292-72a9-b572-c860db5d3bed"],"matchId":null,"seats":[{"entrantId":"01a2ac96-9292-72a9-b572-b9348c4f554c","name":"Bo","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-be9a4a824bc5","name":"Cy","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-9292-72a9-b572-c860db5d3bed","name":"花子","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:44:40.665+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '9d6b32f6-3f7a-4047-8656-9cfe0eeb4c97', 'aXOsxMUaDhxW4rmTJ7502NTuc9ved1Kt5zjKdoa5dSE', '01a2ac96-a0d7-72fd-9f33-6160b16e9768', 1, 1, NULL, '2026-12-25 09:44:44.621+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '9b0071ba-6d85-4920-a1ed-0d3d2362b140', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2ac96-9fdb-7570-b179-397ebd13b915"', '2026-12-25 09:44:42.19+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '7c9ab966-4afd-4450-9bb1-afacf45aa77a', 'H8lIHgF6UstDYXyX4fFuTHLQfCDSIvOxNODP6ypM4SA', NULL, NULL, NULL, '[{"id":"01a2ac96-a05a-73a5-af15-10ccbb931f42","name":"Zoë","formerNames":[],"playerId":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-a05a-73a5-af15-14d8d61d02fd","name":"O’Brien","formerNames":[],"playerId":"01a2ac96-679d-7267-ae98-34490d9e3ced","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-a05a-73a5-af15-1aef379864e3","name":"Gus","formerNames":[],"playerId":"01a2ac96-9f59-729a-abb3-4a622e49dd6b","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2ac96-a05a-73a5-af15-1d8fa46bbe6e","name":"Hal","formerNames":[],"playerId":"01a2ac96-9fdb-7570-b179-397ebd13b915","guest":false,"seeding":null,"withdrawn":false,"rollOff":null}]', '2026-12-25 09:44:42.346+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'a505e6c3-8e21-40a6-bd03-2fab804bb670', 'aS2vxI-xZVCV9bGZkcuhKJ1bYdg4XIVzGcJXRMeDrtA', NULL, NULL, NULL, '{"number":1,"isFinal":false,"tables":[{"id":"01a2ac96-a0d6-7297-831d-6dc6de930ef7","round":1,"label":"1","entrantIds":["01a2ac96-a05a-73a5-af15-10ccbb931f42","01a2ac96-a05a-73a5-af15-1d8fa46bbe6e"],"matchId":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","seats":[{"entrantId":"01a2ac96-a05a-73a5-af15-10ccbb931f42","name":"Zoë","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-a05a-73a5-af15-1d8fa46bbe6e","name":"Hal","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2ac96-a0d7-72fd-9f33-5a8b7f272d32","round":1,"label":"2","entrantIds":["01a2ac96-a05a-73a5-af15-14d8d61d02fd","01a2ac96-a05a-73a5-af15-1aef379864e3"],"matchId":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","seats":[{"entrantId":"01a2ac96-a05a-73a5-af15-14d8d61d02fd","name":"O’Brien","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2ac96-a05a-73a5-af15-1aef379864e3","name":"Gus","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:44:42.486+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '518b12bd-f0f0-4b16-a0e3-55d2f3094def', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 6, 6, NULL, '2026-12-25 09:44:42.784+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '93377d14-6706-49b3-8381-f1904ef182ca', 'X9bKzTZq7g7wFr2UC8OYGcGwbvySO0QWZVhwbWO4NBA', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 7, 7, NULL, '2026-12-25 09:44:42.812+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '895831b7-545a-41be-afbb-ee802aef022b', 'EDIA7LX8asYmeKaa3ziZfA6rCH_v05HpGL4bmzF4NmY', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 13, 13, NULL, '2026-12-25 09:44:43.167+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '4420a57a-7a61-41ca-bcb2-4d7412ee74b4', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 14, 14, NULL, '2026-12-25 09:44:43.216+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'dbc720f8-52e5-4822-9502-4b104dcae76e', 'YPi4CWL5rkeQw5yol7_-Q7AhiqeH_ARmJPgBJ-SV4so', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 15, 15, NULL, '2026-12-25 09:44:43.285+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '1a688928-69f7-4c33-959d-118d0d666b28', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 16, 16, NULL, '2026-12-25 09:44:43.361+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '93c241d6-1e72-46dc-a8f4-42bea98bf5fc', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 17, 17, NULL, '2026-12-25 09:44:43.413+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '3a4314ef-5ae5-43e2-a29c-ea7612d2f20e', 'psm8bdepGY_u7vHTpNuuIug1Bhcacqb7rDMBNan5Okk', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 18, 18, NULL, '2026-12-25 09:44:43.485+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '3db0b975-2319-409d-a9a7-af68f86e15bd', 'EDIA7LX8asYmeKaa3ziZfA6rCH_v05HpGL4bmzF4NmY', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 19, 19, NULL, '2026-12-25 09:44:43.52+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '1a1afd91-0282-4786-abe5-3c725355262f', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 20, 20, NULL, '2026-12-25 09:44:43.554+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'ed0f8a59-05bf-4b9f-be59-f9f7f940a1fc', '2dUHXpxln8LvkzHdZn4UFPE4LVDyeCeXusxQKNYgA6M', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 21, 21, NULL, '2026-12-25 09:44:43.625+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', 'b31ddd07-50aa-4aba-9cd0-25ee86513660', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 23, 23, NULL, '2026-12-25 09:44:43.817+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '261359cd-893a-4129-b0a0-a8cc1c19adf1', 'OqzDB6E224Zo6QZZWZs7PjbJmdidkYFG49flc5IBc7Q', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 24, 24, NULL, '2026-12-25 09:44:43.869+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '43cc0810-5cf8-4225-a3fb-18a576392799', 'EDIA7LX8asYmeKaa3ziZfA6rCH_v05HpGL4bmzF4NmY', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 25, 25, NULL, '2026-12-25 09:44:43.892+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'daff53b4-e322-464b-bdb2-98952f11e033', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 26, 26, NULL, '2026-12-25 09:44:43.938+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'b20442e9-96a0-408d-80f3-809d60d34fbe', 'YPi4CWL5rkeQw5yol7_-Q7AhiqeH_ARmJPgBJ-SV4so', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 27, 27, NULL, '2026-12-25 09:44:44.023+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'f7d87766-af47-42b4-8573-c1b46c33e72e', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 28, 28, NULL, '2026-12-25 09:44:44.087+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '25a12f3a-eb12-4652-a03a-ffdc66f0a32b', 'U2dxLNy-mfbMP0CiYynM_4yaHuEoYxkTVboTZOljzv0', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 29, 29, NULL, '2026-12-25 09:44:44.163+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '0f51db04-1914-4ce7-af14-aef429e2668e', 'pqNG6EpMSPsdzp5w5AaWUbK3aUIXocOHV32mn5TCI6Y', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 30, 30, NULL, '2026-12-25 09:44:44.201+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '2690e22c-538b-414b-b779-4a62be322301', 'X9bKzTZq7g7wFr2UC8OYGcGwbvySO0QWZVhwbWO4NBA', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 31, 31, NULL, '2026-12-25 09:44:44.326+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'c7dd956a-05bb-4e90-b809-1f23a311c7f5', 'EDIA7LX8asYmeKaa3ziZfA6rCH_v05HpGL4bmzF4NmY', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', 32, 32, NULL, '2026-12-25 09:44:44.404+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '086590af-7392-4ecd-9fa1-ad119b2b1fd4', 'upHSLhdooG6QelPyKvpnscrM_BkAoHA5UXUuPs9jI2Q', '01a2ac96-ab07-745f-89fa-369a994ae119', 2, 3, NULL, '2026-12-25 09:44:45.343+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2ac96-ad1a-727d-af6b-95959ce5840f","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"SWISS","rounds":null,"scoring":"PLACEMENT","advancing":1,"tableSize":2,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:44:45.594Z"}', '2026-12-25 09:44:45.638+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '02c5f85f-18b6-446e-95d4-6702d132a109', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2ac96-aee7-722e-9bca-a540bde901d6"', '2026-12-25 09:44:46.038+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '16d64875-4fd5-40cc-adab-49b90ed604a0', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2ac96-af83-7535-ac99-7553ca093bee"', '2026-12-25 09:44:46.187+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'fe50a37c-f13a-4830-bdb7-e8c9941618fc', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 0, 0, NULL, '2026-12-25 09:44:46.287+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'd5c4efc2-1328-4eb4-b2d3-5d9dfec7a962', 'mnDFUs87vCK0AnMmIwgJUHs8W7g-GFCeRpNThV0U5tM', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 1, 1, NULL, '2026-12-25 09:44:46.327+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', 'fda93a35-0cb5-4c75-92f2-63666af50e8e', 'GerYvW9-Kj_3ir6-VzwkF9ZDexLQn_lx-2OADBuGboo', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 2, 3, NULL, '2026-12-25 09:44:46.419+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'c81fdcd9-bd3c-49df-8f8f-9811ce0db8b7', 'AQhOHglSNRLvxYcyLSorkfprna3eRpj8wa7mmjUsRhU', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 4, 4, NULL, '2026-12-25 09:44:46.5+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'a76a5856-c553-454c-ab0d-9ab8358c0278', '-M4GQ0dDm220Xm3tKSBE51l6HjVlvFJ2vldIWcOvLnk', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 5, 5, NULL, '2026-12-25 09:44:46.564+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', 'd51a0e82-01bc-48c4-97e2-e7acc3adc689', 'AQhOHglSNRLvxYcyLSorkfprna3eRpj8wa7mmjUsRhU', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 6, 6, NULL, '2026-12-25 09:44:46.606+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', '5e064323-dbc3-4a68-b0d3-0519304337b6', 'AQhOHglSNRLvxYcyLSorkfprna3eRpj8wa7mmjUsRhU', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 7, 7, NULL, '2026-12-25 09:44:46.681+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-9f59-729a-abb3-4a622e49dd6b', 'a9a50a07-f3fb-4d97-bd3e-83c709a76d9b', 'gGO7SdpNC15NL7Rswcr7UoggebFR1B6545QQjMaBLvY', '01a2ac96-a0d7-72fd-9f33-6160b16e9768', 2, 3, NULL, '2026-12-25 09:44:44.759+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '86e3600f-0d06-4dd8-9443-cbdeeaf22e06', '3JjuQo9rTrgEnTPEg8vealzXFwnl0iANOI7CLnUTqUg', '01a2ac96-ab07-745f-89fa-369a994ae119', 1, 1, NULL, '2026-12-25 09:44:45.21+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-60a5-7447-8b91-58ffd04d5b0b', 'retry-0', 'l57Qp0IDKKFcm4AFv3j18cu8e6x74tl6n0hA-roRr1g', '01a2ac96-ab07-745f-89fa-369a994ae119', 4, 4, NULL, '2026-12-25 09:44:45.493+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', 'a0ebbfad-1031-4bfd-b2f4-d3b2cc2f8975', 'AQhOHglSNRLvxYcyLSorkfprna3eRpj8wa7mmjUsRhU', '01a2ac96-afca-728c-80bf-0c71d615e2dc', 8, 8, NULL, '2026-12-25 09:44:46.75+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '02619ac9-a3a4-4153-9723-b13951fb17ca', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2ac96-b1c8-7449-877e-14567cd01285', 0, 0, NULL, '2026-12-25 09:44:46.829+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '0916a980-1cf3-4750-912a-6698042853b5', 'PLwC-Ku532Bn8EmH9LIiqepOTa8rR_tIBqOkPHmRxYE', '01a2ac96-b1c8-7449-877e-14567cd01285', 1, 1, NULL, '2026-12-25 09:44:46.878+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', '57d442c2-9e4e-47fa-8569-1df99536de40', 'wcQLdnywDdclHMh2x_wNjCNxOSaZ8GCLC_J0rrpol6k', '01a2ac96-b1c8-7449-877e-14567cd01285', 2, 3, NULL, '2026-12-25 09:44:46.949+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '5d09bc60-9199-42f6-92ae-717681156efd', 'GLbiDhkBKHIuA_99aZl5rjf1IpnIuVnOPM0Z9K67WCk', '01a2ac96-b1c8-7449-877e-14567cd01285', 4, 4, NULL, '2026-12-25 09:44:46.991+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '1a25ba10-ea15-4e5f-9146-4d025e4f4a20', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2ac96-b2b6-72cd-836a-8acc41520097', 0, 0, NULL, '2026-12-25 09:44:47.069+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '7b12b48a-bc30-48cb-86d9-2ceb611a06dd', 'tyUMrilsuKeYW17it4rNIsoGm9r-KkwxVcTvmnxrwuw', '01a2ac96-b2b6-72cd-836a-8acc41520097', 1, 1, NULL, '2026-12-25 09:44:47.116+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '08e78a70-41ba-4573-a522-23d6c5344ae0', '0u6yKBbV1g9dHCm_eTHD0e-dfezTevK4NJBUQaLgNjA', '01a2ac96-b2b6-72cd-836a-8acc41520097', 2, 2, NULL, '2026-12-25 09:44:47.188+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '70c8ccc0-6410-476c-9622-0676f9b9b22e', '2My0eekKW9IhdYw7SLwsNpPQBj6PKZ-AxD96LWoXs1g', '01a2ac96-b2b6-72cd-836a-8acc41520097', 3, 4, NULL, '2026-12-25 09:44:47.235+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'b09be25f-88e2-4d86-9cdb-d66114d676de', 'crXqTtbweh3VNoOml2s-I-H0f8uEdJTFdGWMKAgSuG4', '01a2ac96-b2b6-72cd-836a-8acc41520097', 5, 5, NULL, '2026-12-25 09:44:47.271+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', 'b205fd99-1dad-4e1f-a654-b4571136a5c6', 'Zh8o43qgO90DoDik8By25mm9AvWMyFZ_DscSyspyxVQ', '01a2ac96-b2b6-72cd-836a-8acc41520097', 6, 6, NULL, '2026-12-25 09:44:47.361+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '43953421-9af2-4a91-917e-c9131d4397d2', 'kFBIqJqeDUgFgz3of3EarMkLw4N6261pDrUXDDRRk-w', '01a2ac96-b2b6-72cd-836a-8acc41520097', 7, 7, NULL, '2026-12-25 09:44:47.402+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'OZGvpH3AbBkfh0PY', '18b540909cbf174a35d1a5677a1116a4', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:28.48+00', 'PLAYING', 6, 'e28ec04d7589e847bbe7082d4e3f8a380ad7f5d126fd5cd6f91db0566b16b982', NULL, '{"id":"01a2ac96-6a3d-73b4-a6c9-7fec14545236","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"7656543bf483a1f067423b2b77708a60cdec66042657e6decc4f471283eb37e7","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,2,2,1,1,3]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"351613111c564b212eb8ec5d71fa918a28d5ab8862794122f57dfb827c5f8f14","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[6,3,6,1,1],"kept":[5],"diceLeft":5,"turnPoints":50,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:44:29.580Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"e28ec04d7589e847bbe7082d4e3f8a380ad7f5d126fd5cd6f91db0566b16b982","at":"2026-12-25T09:44:29.580Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'ship-captain-crew', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'eFVSDm_Tu_6y-qRy', 'c0a0025f4b6d989a187b88cca61aab3b', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:29.706+00', 'PLAYING', 6, '9a8f0e8a79e42c2ddf89dee96096455deee873eaca06e60d07c074e570126a97', NULL, '{"id":"01a2ac96-6f09-7726-b7e2-dbbd13d66561","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"9ea2cb3c27570bd3c5ed8003d49871de1613d86ac78b6cc300a2e52e4b28844c","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,2,3,0,1,5]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"90d43576b530284781c91ebc96aec7f1932928842468be88793a9515c3ba638f","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5],"dice":[6,2,6],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-25T09:44:30.210Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"9a8f0e8a79e42c2ddf89dee96096455deee873eaca06e60d07c074e570126a97","at":"2026-12-25T09:44:30.210Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'slam', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, '7oVNy_SSdUInMJ-5', '1ccfd64301e8d7337a4ad210d3508377', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:30.336+00', 'PLAYING', 6, 'd821f7de6961752511672590148d64d23663348a8020c64893c3f095397dca25', NULL, '{"id":"01a2ac96-717f-75fa-baa9-aed598f45e0a","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"64e34a886b3a2867e5f81b6d7704f370201478cfd6984abbc152008817cac8b9","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,1,1,1,0,1]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,0,1,0,1,0]}],"departed":[],"mix":"97658c390a0f9ed1f2962a587f20e08582db6848b0ba399fcd689fca5f5b6067","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":4,"dice":[3,1,5],"rolledBy":1,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:44:30.927Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"d821f7de6961752511672590148d64d23663348a8020c64893c3f095397dca25","at":"2026-12-25T09:44:30.927Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'snake-eyes', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'xUR5zt8LFbeTZcR8', 'ff1706a79098953883b5eb9c86376f2f', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:31.032+00', 'FINISHED', 6, '2cb9ed7b53bca2ec3ae2ceefde2e56e7c4df144c62ab58eb4eefa2116bbf0cb4', NULL, '{"id":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"852268a2b74bca8b9fb3b57ad2357f6b77ef15e456fe2b6117d48dbfe3bca742","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,3,4,3,11,1]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[4,0,1,0,5,2]}],"departed":[],"mix":"37ff4d992ef397849a7785f83e988cc7dc4f65612b3a6175701559f6dfc72f15","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[25,19],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":25,"place":1},{"seats":[1],"throwers":[1],"score":19,"place":2}],"lastThrow":{"seat":0,"inRing":[5,5],"outside":[2,3,5,5]}}},"waitingSince":"2026-12-25T09:44:31.742Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":6,"hash":"2cb9ed7b53bca2ec3ae2ceefde2e56e7c4df144c62ab58eb4eefa2116bbf0cb4","at":"2026-12-25T09:44:31.742Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'snake-eyes', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, '5jCHGgaO4doiiJxM', '679795d23a094e0bbb1380c837b835b8', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:31.89+00', 'PLAYING', 5, '6155580058103eea2c192352f0deb8bccd3567ea3bae3828f101e46f0d019ae7', NULL, '{"id":"01a2ac96-778d-7393-a8ef-f4210ff19992","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"746cf662737912e87cf9221a8a65244a266a9fff83ea30e7b4460ef6b38bb5c0","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,2,1,3,3,2]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,1,3,2,1,3]}],"departed":[],"mix":"156d99b0b30a6f1ceb8811d77663f6afb6306f3aa76eb21834fff9adbfea7c20","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[7,8],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":7,"place":null},{"seats":[1],"throwers":[1],"score":8,"place":null}],"lastThrow":{"seat":1,"inRing":[3,1,4],"outside":[5,4,3]}}},"waitingSince":"2026-12-25T09:44:32.016Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":5,"hash":"6155580058103eea2c192352f0deb8bccd3567ea3bae3828f101e46f0d019ae7","at":"2026-12-25T09:44:32.016Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'iajBDW9ZJfq_CCvs', NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:44:32.55+00', 'PLAYING', 6, '6310206502cf04ae97125858753cdd5d9ff93b7d54397238068893d5b75ad1b3', NULL, '{"id":"01a2ac96-7a26-74d3-bedb-dd444cd62357","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:44:34.126Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"6310206502cf04ae97125858753cdd5d9ff93b7d54397238068893d5b75ad1b3","at":"2026-12-25T09:44:34.126Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'whamee', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'Il2IRX9av5sC7oWC', 'f1488514529ccccdbba07d4da751ac4f', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:32.082+00', 'PLAYING', 6, '1f9dfbf05abc8364bb231bb1b4a2fe6a229e504291918d6470cccfa78795dfdf', NULL, '{"id":"01a2ac96-7848-71c8-b1a4-da6662e23548","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"490a4b5f0879f660a91e235e53da0b3e10722628c3175cb28678833eefc664b1","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,1,0,1,1,0]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,1,1,2,1]}],"departed":[],"mix":"f152c41e2cb854a91561a2ee05d471c09fa9b3fa5a8637b942a4fb5c305c2eb2","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[5,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[4,3,5,6,5],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":5,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-25T09:44:32.488Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"1f9dfbf05abc8364bb231bb1b4a2fe6a229e504291918d6470cccfa78795dfdf","at":"2026-12-25T09:44:32.488Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'slam', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 't_Ie9tnQqDaRRBXs', '25354626a43589fd57b217d2d87ba97a', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:34.964+00', 'VOID', 5, 'ddf04aafe1d23ae5c7409dc8b9d3cca28b602bd1be86c3585cc146ca2f583525', NULL, '{"id":"01a2ac96-8379-7582-9cfe-485f235ee26e","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"45cc70a99f82fcc0c227d11be33855e9ca2b85f11d4cc160bfe6b3adf13fb858","moveSeconds":null,"missedTurns":2,"players":null},"status":"VOID","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,1,0]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"0ecbe7e5ba04ca0aa2486e59aff69a9c67c1759412e70c04799f0a89ac2d8d4f","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":5,"dice":[5],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:44:35.111Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null,"head":{"seq":5,"hash":"ddf04aafe1d23ae5c7409dc8b9d3cca28b602bd1be86c3585cc146ca2f583525","at":"2026-12-25T09:44:35.190Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'snake-eyes', 'PUBLIC', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, NULL, '3d35bf87980eccf4eb7cad924ba0fdd7', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:34.214+00', 'FINISHED', 10, '4d32246e6ce0f14e78179171bba69303dd02120bdf95ac88ecb879c1b506d3e8', NULL, '{"id":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"1feabfeb3a945235aaed4e694ac48b776e228205eead06aa55cf41bd57f8138b","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[7,5,6,6,10,2]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[5,2,6,10,6,7]}],"departed":[],"mix":"3d873fde9ee0fc63b7366b36974a83498a87a58937740a55853793cc8be5b079","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[19,32],"places":[2,1],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":19,"place":2},{"seats":[1],"throwers":[1],"score":32,"place":1}],"lastThrow":{"seat":1,"inRing":[3,5,1,4],"outside":[1,1]}}},"waitingSince":"2026-12-25T09:44:34.901Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]},"head":{"seq":10,"hash":"4d32246e6ce0f14e78179171bba69303dd02120bdf95ac88ecb879c1b506d3e8","at":"2026-12-25T09:44:37.313Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'EQsNp9Fvjm0L7x53', 'c2a0262866653fc1ce299863a98ee4f1', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:35.338+00', 'LOBBY', 1, '40b838d11203d57da7e35fccf4843923c6b769d7d4cfb46a585cde7ffd6c84cb', '2026-12-26 09:44:35.416+00', '{"id":"01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"27a09109c6b6e901edac472b53d0fe8100c479a88d848a4c0c27489df7990444","moveSeconds":null,"missedTurns":2,"players":null},"status":"LOBBY","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":1,"hash":"40b838d11203d57da7e35fccf4843923c6b769d7d4cfb46a585cde7ffd6c84cb","at":"2026-12-25T09:44:35.416Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '21ef92cc7e1423fdc3bdb57d19f466af', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:42.463+00', 'FINISHED', 32, 'b00a2ed3b53a68d555461e89f867df8ca007367c2cda97ea7bfad79275c21462', NULL, '{"id":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":"01a2ac96-9ef7-779e-a361-894d74d5dc09","table":"01a2ac96-a0d6-7297-831d-6dc6de930ef7","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"c27e99657b5aed2325f0e71b621d4dc923e638fb17bb2fb7c783f8c11df63412","moveSeconds":null,"missedTurns":2,"players":["01a2ac96-665e-7205-bf0d-6ed8c61be9a4","01a2ac96-9fdb-7570-b179-397ebd13b915"]},"status":"FINISHED","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[5,5,7,5,8,9]},{"player":"01a2ac96-9fdb-7570-b179-397ebd13b915","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[5,4,2,1,8,1]}],"departed":[],"mix":"67bb58a6bee051cd73acbe798b4c844e2a9a362517400ea077ada377435cda2d","rollsUsed":13,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[1050,1250],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":1}},"waitingSince":"2026-12-25T09:44:44.375Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":32,"hash":"b00a2ed3b53a68d555461e89f867df8ca007367c2cda97ea7bfad79275c21462","at":"2026-12-25T09:44:44.375Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'ba61fd675729ad16ec553215974821e1', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:42.474+00', 'PLAYING', 4, '36e1301c95d84b922773ba706f5c9d1ada4a373cb9ff3a0aec21b5fa16b21b17', NULL, '{"id":"01a2ac96-a0d7-72fd-9f33-6160b16e9768","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":"01a2ac96-9ef7-779e-a361-894d74d5dc09","table":"01a2ac96-a0d7-72fd-9f33-5a8b7f272d32","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"a9398de51c277ad43b913beacab70f1e6d596ae8b7f74123e8b514a4d7d548db","moveSeconds":null,"missedTurns":2,"players":["01a2ac96-679d-7267-ae98-34490d9e3ced","01a2ac96-9f59-729a-abb3-4a622e49dd6b"]},"status":"PLAYING","seats":[{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[1,1,0,0,1,3]},{"player":"01a2ac96-9f59-729a-abb3-4a622e49dd6b","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"52749eddb625cb443f80692c2143302f7edf9c1e31f0b897bc249b20f083f886","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[6,6,1,2,6,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:44:44.889Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"36e1301c95d84b922773ba706f5c9d1ada4a373cb9ff3a0aec21b5fa16b21b17","at":"2026-12-25T09:44:44.889Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'ship-captain-crew', 'PRIVATE', '01a2ac96-aee7-722e-9bca-a540bde901d6', 2, NULL, true, 'fEhPryj8Rab6W8Pv', 'c66671eb5c00bdc7ef9f1df5ad64d5a8', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:46.282+00', 'FINISHED', 8, '6d206287e927da73d8f1ebb655379a33396ba53c27cb22917b7c37783c8989cb', NULL, '{"id":"01a2ac96-afca-728c-80bf-0c71d615e2dc","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"7ed00f88dae6ffcbea900294647d195a378b76869038f64ab0060eb5590bbedc","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,0,1,2,1,1]},{"player":"01a2ac96-af83-7535-ac99-7553ca093bee","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[3,2,2,0,4,1]}],"departed":[],"mix":"3fbe90936453f7ecf627ba8b4f5abf6c8940911366b34b671cf11665aa2b770b","rollsUsed":4,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1,-1],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5,4],"dice":[4,3],"cargo":7},{"seat":1,"setAside":[6,5],"dice":[1,5,5],"cargo":null}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5,4],"dice":[4,3],"cargo":7},{"seat":1,"setAside":[6,5],"dice":[1,5,5],"cargo":null}],"winner":0},"potsWon":1,"chips":[1,-1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:44:46.732Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":8,"hash":"6d206287e927da73d8f1ebb655379a33396ba53c27cb22917b7c37783c8989cb","at":"2026-12-25T09:44:46.732Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 2, NULL, true, 'gEzHSxgeS84Nw92z', '8156c33e6a2761b530fcd99b3cfe81f5', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:45.065+00', 'PLAYING', 4, 'f4b46979545d0c5f6c20494df5de78dd48f788976854006b67a9a9798bdcc51a', NULL, '{"id":"01a2ac96-ab07-745f-89fa-369a994ae119","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"cd887107308aa524755737efe62a5e295a0a2b801de687008ca127387d949189","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,2,1,2,1]},{"player":"01a2ac96-679d-7267-ae98-34490d9e3ced","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"d0a9bf6173a56ad0ac0a801dee9c0b931e511239a8af257db2c1797eaae6362c","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[4,5,5,6,3,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:44:45.491Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"f4b46979545d0c5f6c20494df5de78dd48f788976854006b67a9a9798bdcc51a","at":"2026-12-25T09:44:45.491Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'whamee', 'PRIVATE', '01a2ac96-aee7-722e-9bca-a540bde901d6', 2, NULL, true, '2NzBOnqvkHo_VnRG', '94b8eb2c193153ca373355fd3b6300fc', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:46.805+00', 'PLAYING', 4, 'a579bde4a389a798439baed5470b83f4c87d0059e59510c3e87b4613b304c6d8', '2026-12-25 09:44:48.989+00', '{"id":"01a2ac96-b1c8-7449-877e-14567cd01285","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"67cf8ba44a9d53a180ff9d0cdf01e869d7b8984838f23a8cc3dbd444865969ad","moveSeconds":2,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[0,1,1,1,0,2]},{"player":"01a2ac96-af83-7535-ac99-7553ca093bee","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"03ce307643afca59f7d8f0e5a55b41e9e84fb8449066111985f583b4da1f668a","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[3,2,4,6,6],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-25T09:44:46.989Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"a579bde4a389a798439baed5470b83f4c87d0059e59510c3e87b4613b304c6d8","at":"2026-12-25T09:44:46.989Z"}}');
INSERT INTO public."Match" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'greedy', 'PRIVATE', '01a2ac96-aee7-722e-9bca-a540bde901d6', 3, NULL, true, 'h_IZkjTl_PY8JGj3', '655888882655fcac6630d44134a99b3c', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', NULL, NULL, NULL, '2026-12-25 09:44:47.046+00', 'PLAYING', 7, '1ca2cc1ffb7eb2d1be7cbf3e025202c87389bbc8d00e7f39658a58a981de4003', '2026-12-25 09:44:47.377+00', '{"id":"01a2ac96-b2b6-72cd-836a-8acc41520097","setup":{"app":"01a2ac96-607c-77f8-8ecc-044795cc0851","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"3ab079641ac34f79b6ddcd40c5b61adda5ea5a22bc2ad4637f1efc96eb173e77","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2ac96-aee7-722e-9bca-a540bde901d6","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,3,1,0,0,1]},{"player":"01a2ac96-b34a-75e8-87e8-ce3098b58b45","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2ac96-b37a-73d7-b913-aa68e01b305b","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"a97782a34583379f6f3c4657612313ae90c0bccb1681749f5452bece2ee612f8","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[300,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":300,"diceLeft":2},"zilches":[0,0,0],"opened":[true,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:44:47.377Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":7,"hash":"1ca2cc1ffb7eb2d1be7cbf3e025202c87389bbc8d00e7f39658a58a981de4003","at":"2026-12-25T09:44:47.377Z"}}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-6a3d-73b4-a6c9-7fec14545236', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-6f09-7726-b7e2-dbbd13d66561', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-717f-75fa-baa9-aed598f45e0a', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7425-71a3-9dd2-f492a88c2d89', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-778d-7393-a8ef-f4210ff19992', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7848-71c8-b1a4-da6662e23548', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-7a26-74d3-bedb-dd444cd62357', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-8379-7582-9cfe-485f235ee26e', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-84fa-71e1-a4c4-499f1cb0e9e6', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-80a5-72a8-a7f0-aa36b2682940', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-a0d7-72fd-9f33-5c87f6d24627', '01a2ac96-9fdb-7570-b179-397ebd13b915', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-a0d7-72fd-9f33-6160b16e9768', '01a2ac96-9f59-729a-abb3-4a622e49dd6b', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', '01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-ab07-745f-89fa-369a994ae119', '01a2ac96-679d-7267-ae98-34490d9e3ced', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', '01a2ac96-aee7-722e-9bca-a540bde901d6', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-afca-728c-80bf-0c71d615e2dc', '01a2ac96-af83-7535-ac99-7553ca093bee', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', '01a2ac96-aee7-722e-9bca-a540bde901d6', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-b1c8-7449-877e-14567cd01285', '01a2ac96-af83-7535-ac99-7553ca093bee', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2ac96-b2b6-72cd-836a-8acc41520097', '01a2ac96-aee7-722e-9bca-a540bde901d6', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (25, 'match.started', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-afca-728c-80bf-0c71d615e2dc', '{}', 0, '2026-12-25 09:44:46.419+00', '2026-12-25 09:44:46.419+00');
INSERT INTO public."OutboxEvent" VALUES (26, 'match.ended', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-afca-728c-80bf-0c71d615e2dc', '{}', 0, '2026-12-25 09:44:46.75+00', '2026-12-25 09:44:46.75+00');
INSERT INTO public."OutboxEvent" VALUES (27, 'match.started', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-b1c8-7449-877e-14567cd01285', '{}', 0, '2026-12-25 09:44:46.949+00', '2026-12-25 09:44:46.949+00');
INSERT INTO public."OutboxEvent" VALUES (28, 'match.started', '01a2ac96-607c-77f8-8ecc-044795cc0851', '01a2ac96-b2b6-72cd-836a-8acc41520097', '{}', 0, '2026-12-25 09:44:47.235+00', '2026-12-25 09:44:47.235+00');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Zoë', 'Zoë', '2026-12-25 09:44:27.453+00', NULL);
INSERT INTO public."Player" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'O’Brien', 'O’Brien', '2026-12-25 09:44:27.784+00', NULL);
INSERT INTO public."Player" VALUES ('01a2ac96-8919-75e0-bb89-99e1c9ce375a', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Erased player', NULL, '2026-12-25 09:44:36.357+00', '2026-12-25 09:44:36.507+00');
INSERT INTO public."Player" VALUES ('01a2ac96-9f59-729a-abb3-4a622e49dd6b', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Gus', 'Gus', '2026-12-25 09:44:42.041+00', NULL);
INSERT INTO public."Player" VALUES ('01a2ac96-9fdb-7570-b179-397ebd13b915', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Hal', 'Hal', '2026-12-25 09:44:42.165+00', NULL);
INSERT INTO public."Player" VALUES ('01a2ac96-aee7-722e-9bca-a540bde901d6', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Ivy', 'Ivy', '2026-12-25 09:44:46.005+00', NULL);
INSERT INTO public."Player" VALUES ('01a2ac96-af83-7535-ac99-7553ca093bee', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Jo', 'Jo', '2026-12-25 09:44:46.137+00', NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'slam', '01a2ac96-607c-77f8-8ecc-044795cc0851', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'slam', '01a2ac96-607c-77f8-8ecc-044795cc0851', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ac96-665e-7205-bf0d-6ed8c61be9a4', 'snake-eyes', '01a2ac96-607c-77f8-8ecc-044795cc0851', 2, 1, 25, 24.588690807367627, 7.82288719288111, 1.1200292287242988, '{9,8,10,9,21,3}');
INSERT INTO public."PlayerRecord" VALUES ('01a2ac96-679d-7267-ae98-34490d9e3ced', 'snake-eyes', '01a2ac96-607c-77f8-8ecc-044795cc0851', 2, 1, 21, 25.411309192632373, 7.82288719288111, 1.9426476139890454, '{9,2,7,10,11,9}');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', '01a2ac96-99be-725b-9d2d-f5a047bd7682', 3, '[{"place": null, "score": 0, "entrantId": "01a2ac96-9292-72a9-b572-b6184845835f"}, {"place": null, "score": 1000, "entrantId": "01a2ac96-9292-72a9-b572-c21ac7cba060"}, {"place": null, "score": 2000, "entrantId": "01a2ac96-9292-72a9-b572-c7c666d8816c"}]', 'ORGANISER', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:40.88+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', '01a2ac96-99be-725b-9d2d-fb27d181043a', 4, '[{"place": null, "score": 50, "entrantId": "01a2ac96-9292-72a9-b572-b9348c4f554c"}, {"place": null, "score": 1050, "entrantId": "01a2ac96-9292-72a9-b572-be9a4a824bc5"}, {"place": null, "score": 2050, "entrantId": "01a2ac96-9292-72a9-b572-c860db5d3bed"}]', 'ORGANISER', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:41.214+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', '01a2ac96-99be-725b-9d2d-f5a047bd7682', 5, '[{"place": null, "score": 100, "entrantId": "01a2ac96-9292-72a9-b572-b6184845835f"}, {"place": null, "score": 1100, "entrantId": "01a2ac96-9292-72a9-b572-c21ac7cba060"}, {"place": null, "score": 2100, "entrantId": "01a2ac96-9292-72a9-b572-c7c666d8816c"}]', 'ORGANISER', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:41.387+00');
INSERT INTO public."ResultVersion" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', '01a2ac96-a0d6-7297-831d-6dc6de930ef7', 3, '[{"place": 2, "score": 1050, "entrantId": "01a2ac96-a05a-73a5-af15-10ccbb931f42"}, {"place": 1, "score": 1250, "entrantId": "01a2ac96-a05a-73a5-af15-1d8fa46bbe6e"}]', 'MATCH', NULL, '2026-12-25 09:44:44.857+00');


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', 'ChFgHYp6LiUvdvost6_NDxJvFa95ACcexrhTmJI_Uuo', '2026-12-25 09:44:24.71+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('253ce0b3a1186e76ded525bf9b17b152070f217620606a8884a4055f96772f59', '87598b9ce21435e3b2f7056f2755d07f3c3e3e1959a9a176051b5ac68f444f87', '2026-12-26 09:44:36.674+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2ac96-ad1a-727d-af6b-95959ce5840f', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-25 09:44:45.594+00', '2026-12-25 09:44:45.594+00');
INSERT INTO public."Tournament" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 6, '2026-12-25 09:44:38.48+00', '2026-12-25 09:44:41.776+00');
INSERT INTO public."Tournament" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-25 09:44:41.975+00', '2026-12-25 09:44:44.857+00');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 1, '{"{01a2ac96-9292-72a9-b572-b6184845835f} was entered.","{01a2ac96-9292-72a9-b572-b9348c4f554c} was entered.","{01a2ac96-9292-72a9-b572-be9a4a824bc5} was entered.","{01a2ac96-9292-72a9-b572-c21ac7cba060} was entered.","{01a2ac96-9292-72a9-b572-c7c666d8816c} was entered.","{01a2ac96-9292-72a9-b572-c860db5d3bed} was entered."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:38.814+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ac96-9292-72a9-b572-b6184845835f}, {01a2ac96-9292-72a9-b572-c21ac7cba060}, {01a2ac96-9292-72a9-b572-c7c666d8816c}.","Round 1, table 2 seats {01a2ac96-9292-72a9-b572-b9348c4f554c}, {01a2ac96-9292-72a9-b572-be9a4a824bc5}, {01a2ac96-9292-72a9-b572-c860db5d3bed}."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:40.644+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 3, '{"Round 1, table 1 has the result {01a2ac96-9292-72a9-b572-b6184845835f} 0, {01a2ac96-9292-72a9-b572-c21ac7cba060} 1000, {01a2ac96-9292-72a9-b572-c7c666d8816c} 2000."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:40.88+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 4, '{"Round 1, table 2 has the result {01a2ac96-9292-72a9-b572-b9348c4f554c} 50, {01a2ac96-9292-72a9-b572-be9a4a824bc5} 1050, {01a2ac96-9292-72a9-b572-c860db5d3bed} 2050."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:41.214+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 5, '{"Round 1, table 1 has the result {01a2ac96-9292-72a9-b572-b6184845835f} 100, {01a2ac96-9292-72a9-b572-c21ac7cba060} 1100, {01a2ac96-9292-72a9-b572-c7c666d8816c} 2100; it had the result {01a2ac96-9292-72a9-b572-b6184845835f} 0, {01a2ac96-9292-72a9-b572-c21ac7cba060} 1000, {01a2ac96-9292-72a9-b572-c7c666d8816c} 2000."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:41.387+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 6, '{"Round 2 was seated.","Round 2, table 1 seats {01a2ac96-9292-72a9-b572-be9a4a824bc5}, {01a2ac96-9292-72a9-b572-c860db5d3bed}, {01a2ac96-9292-72a9-b572-b6184845835f}.","Round 2, table 2 seats {01a2ac96-9292-72a9-b572-c21ac7cba060}, {01a2ac96-9292-72a9-b572-c7c666d8816c}, {01a2ac96-9292-72a9-b572-b9348c4f554c}."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:41.776+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', 1, '{"{01a2ac96-a05a-73a5-af15-10ccbb931f42} was entered.","{01a2ac96-a05a-73a5-af15-14d8d61d02fd} was entered.","{01a2ac96-a05a-73a5-af15-1aef379864e3} was entered.","{01a2ac96-a05a-73a5-af15-1d8fa46bbe6e} was entered."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:42.331+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2ac96-a05a-73a5-af15-10ccbb931f42}, {01a2ac96-a05a-73a5-af15-1d8fa46bbe6e}.","Round 1, table 2 seats {01a2ac96-a05a-73a5-af15-14d8d61d02fd}, {01a2ac96-a05a-73a5-af15-1aef379864e3}."}', '01a2ac96-60a5-7447-8b91-58ffd04d5b0b', '2026-12-25 09:44:42.455+00');
INSERT INTO public."TournamentChange" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', 3, '{"Round 1, table 1 has the result {01a2ac96-a05a-73a5-af15-10ccbb931f42} 1050 (place 2), {01a2ac96-a05a-73a5-af15-1d8fa46bbe6e} 1250 (place 1)."}', NULL, '2026-12-25 09:44:44.857+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ac96-9150-7783-80d5-e8baed6191c9', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2ac96-9ef7-779e-a361-894d74d5dc09', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2ac96-99be-725b-9d2d-fb27d181043a', '01a2ac96-9150-7783-80d5-e8baed6191c9', 1, 2, '2', '{01a2ac96-9292-72a9-b572-b9348c4f554c,01a2ac96-9292-72a9-b572-be9a4a824bc5,01a2ac96-9292-72a9-b572-c860db5d3bed}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2ac96-9292-72a9-b572-b9348c4f554c"}, {"place": null, "score": 1050, "entrantId": "01a2ac96-9292-72a9-b572-be9a4a824bc5"}, {"place": null, "score": 2050, "entrantId": "01a2ac96-9292-72a9-b572-c860db5d3bed"}]', 'ORGANISER');
INSERT INTO public."TournamentTable" VALUES ('01a2ac96-99be-725b-9d2d-f5a047bd7682', '01a2ac96-9150-7783-80d5-e8baed6191c9', 1, 1, '1', '{01a2ac96-9292-72a9-b572-b6184845835f,01a2ac96-9292-72a9-b572-c21ac7cba060,01a2ac96-9292-72a9-b572-c7c666d8816c}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2ac96-9292-72a9-b572-b6184845835f"}, {"place": null, "score": 1100, "entrantId": "01a2ac96-9292-72a9-b572-c21ac7cba060"}, {"place": null, "score": 2100, "entrantId": "01a2ac96-9292-72a9-b572-c7c666d8816c"}]', 'ORGANISER');
INSERT INTO public."TournamentTable" VALUES ('01a2ac96-9e30-70b7-a891-16d8e5bfeb1e', '01a2ac96-9150-7783-80d5-e8baed6191c9', 2, 6, '1', '{01a2ac96-9292-72a9-b572-be9a4a824bc5,01a2ac96-9292-72a9-b572-c860db5d3bed,01a2ac96-9292-72a9-b572-b6184845835f}', NULL, NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ac96-9e30-70b7-a891-1a2d700bb268', '01a2ac96-9150-7783-80d5-e8baed6191c9', 2, 7, '2', '{01a2ac96-9292-72a9-b572-c21ac7cba060,01a2ac96-9292-72a9-b572-c7c666d8816c,01a2ac96-9292-72a9-b572-b9348c4f554c}', NULL, NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ac96-a0d7-72fd-9f33-5a8b7f272d32', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 1, 9, '2', '{01a2ac96-a05a-73a5-af15-14d8d61d02fd,01a2ac96-a05a-73a5-af15-1aef379864e3}', '01a2ac96-a0d7-72fd-9f33-6160b16e9768', NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2ac96-a0d6-7297-831d-6dc6de930ef7', '01a2ac96-9ef7-779e-a361-894d74d5dc09', 1, 8, '1', '{01a2ac96-a05a-73a5-af15-10ccbb931f42,01a2ac96-a05a-73a5-af15-1d8fa46bbe6e}', '01a2ac96-a0d7-72fd-9f33-5c87f6d24627', '{"scores":[1050,1250],"places":[2,1]}', '[{"place": 2, "score": 1050, "entrantId": "01a2ac96-a05a-73a5-af15-10ccbb931f42"}, {"place": 1, "score": 1250, "entrantId": "01a2ac96-a05a-73a5-af15-1d8fa46bbe6e"}]', 'MATCH');


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2ac96-682a-753a-b44c-9f3feb84e345', '01a2ac96-607c-77f8-8ecc-044795cc0851', 'http://127.0.0.1:37325/hook', '{match.finished,dispute.opened,dispute.ruled}', '4Sd3176AINVrOfTqTYkChxr2e+5eprqKgD/R4xbdtiPtaRn0A0TE0m1B+yOVOWE3yZr84YYhQU6DHADC', 'EPBOz_MCMvwO2k7iZQpcpFAJu-tPJiCM1mclXJgLdUA', '2026-12-25 09:44:27.987+00');


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-793a-7401-b221-b89d7de551f3', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:44:31.789Z","data":{"matchId":"01a2ac96-7425-71a3-9dd2-f492a88c2d89","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","score":25,"place":1},{"seat":1,"playerId":"01a2ac96-679d-7267-ae98-34490d9e3ced","score":19,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:44:32.476+00', 200, NULL, '2026-12-25 09:44:32.055+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-850c-7466-ba7b-bd77374a3b1e', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:44:34.903Z","data":{"matchId":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","score":19,"place":2},{"seat":1,"playerId":"01a2ac96-679d-7267-ae98-34490d9e3ced","score":32,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:44:35.573+00', 200, NULL, '2026-12-25 09:44:35.168+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-87bb-7717-9e7e-e239e6643a47', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:44:35.192Z","data":{"matchId":"01a2ac96-8379-7582-9cfe-485f235ee26e","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","score":0,"place":null},{"seat":1,"playerId":"01a2ac96-679d-7267-ae98-34490d9e3ced","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:44:36.208+00', 200, NULL, '2026-12-25 09:44:35.841+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-90ff-76c3-8e47-a3bc8dfe76ce', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-25T09:44:37.380Z","data":{"disputeId":"01a2ac96-8bf5-71ea-b251-eb9309785aa3","remedy":"AMEND","matchId":"01a2ac96-80a5-72a8-a7f0-aa36b2682940","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:44:38.838+00', 200, NULL, '2026-12-25 09:44:38.013+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-8d69-72cb-a1a3-1ecf63eb85ff', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-25T09:44:37.190Z","data":{"disputeId":"01a2ac96-8bf5-71ea-b251-eb9309785aa3","seq":4,"roll":1,"matchId":"01a2ac96-80a5-72a8-a7f0-aa36b2682940"}}', 'PENDING', 2, 2, '2026-12-25 09:45:15.608+00', '2026-12-25 09:44:43.641+00', 500, 'the receiver answered 500', '2026-12-25 09:44:37.325+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-9330-716f-9939-3f3b6529e2c0', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-25T09:44:38.139Z","data":{"disputeId":"01a2ac96-8fb7-75d9-8f53-119b4845acad","seq":4,"roll":1,"matchId":"01a2ac96-6a3d-73b4-a6c9-7fec14545236"}}', 'PENDING', 2, 2, '2026-12-25 09:45:15.033+00', '2026-12-25 09:44:44.573+00', 500, 'the receiver answered 500', '2026-12-25 09:44:38.857+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2ac96-a9c1-71fd-a5ce-5df84d868ba1', '01a2ac96-682a-753a-b44c-9f3feb84e345', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:44:44.404Z","data":{"matchId":"01a2ac96-a0d7-72fd-9f33-5c87f6d24627","game":"greedy","tournamentId":"01a2ac96-9ef7-779e-a361-894d74d5dc09","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2ac96-665e-7205-bf0d-6ed8c61be9a4","score":1050,"place":2},{"seat":1,"playerId":"01a2ac96-9fdb-7570-b179-397ebd13b915","score":1250,"place":1}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:44:45.495+00', 200, NULL, '2026-12-25 09:44:44.573+00');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('1469bebb-a331-415a-b86e-bd8d6a93e793', '56c7b557b1da8e7c6035562199d6920c03bf8ba4594f6e9b043f14cb8215e10d', '2026-12-25 09:44:20.342626+00', '20261225000000_rollbook', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);
INSERT INTO public._prisma_migrations VALUES ('49d4bf01-cdba-4427-b666-22fe825fe597', '9578518efb8e3e006f298bf37ddcbbd896e1b438d079caf0977a2b2070dbe6e3', '2026-12-25 09:44:20.342626+00', '20261225085228_webhooks', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3e88691a-fcad-4941-bf24-16e72612fc47', '762631fd4c409a49dedb092bf80791011954a2a383e67ddb8c3e46b004a874d9', '2026-12-25 09:44:20.342626+00', '20261225085417_records', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4f46667c-8a98-4415-9053-f168d7306f2f', '109333efb7ccf1232ab98a2e0f97024fa6d9dfcbcd0f54b04e66164030563964', '2026-12-25 09:44:20.342626+00', '20261225085454_disputes', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c5c404dd-65e8-4919-88bc-11257b590dd0', 'e67fecbf171181af2a28cd3f713d4b62539707b798e5543c197c45918d30466f', '2026-12-25 09:44:20.342626+00', '20261225085456_tournaments', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);
INSERT INTO public._prisma_migrations VALUES ('39917a25-42ce-42c8-844f-da8c9f9b503d', '08ea5823b278e5d747e025ec16a00baa4e69a2330bb52531583ce59237c45bda', '2026-12-25 09:44:20.342626+00', '20261225085808_streams', NULL, NULL, '2026-12-25 09:44:20.342626+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 10, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 28, true);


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
-- Name: ResultVersion ResultVersion_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_pkey" PRIMARY KEY ("tournamentId", "tableId", version);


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
-- Name: FairnessShare_isPlaying_matchId_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX "FairnessShare_isPlaying_matchId_idx" ON public."FairnessShare" USING btree ("isPlaying", "matchId");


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
-- Name: ResultVersion ResultVersion_tournamentId_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public."ResultVersion"
    ADD CONSTRAINT "ResultVersion_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES public."Tournament"(id) ON UPDATE CASCADE ON DELETE RESTRICT;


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


