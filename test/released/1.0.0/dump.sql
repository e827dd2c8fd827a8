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

INSERT INTO public."ApiKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'ADMIN', 'ROLLBOOK_APP_KEY', NULL, '2026-12-25 09:59:49.212+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2aca4-76e1-7548-bb44-c85ae3d24acb', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'PUBLISHABLE', 'Publishable key', 'rb_pk_750400691c67fe465511dc2924dbd33f8169761b8c0d7ea2', '2026-12-25 09:59:49.218+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2aca4-7b00-731f-8fc9-84f371efe189', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'REFEREE', 'Unnamed', NULL, '2026-12-25 09:59:50.278+00', NULL);
INSERT INTO public."ApiKey" VALUES ('01a2aca4-7b1c-71ca-b51c-4e5b0a90fa93', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'AUDITOR', 'Unnamed', NULL, '2026-12-25 09:59:50.302+00', '2026-12-25 09:59:50.324+00');


--
-- Data for Name: App; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."App" VALUES ('01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'First app', '{}', '2026-12-25 09:59:49.208+00');


--
-- Data for Name: CountedSeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."CountedSeat" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'snake-eyes', 1, 25, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', '01a2aca4-779e-71f2-a352-4b878537d15e', 'snake-eyes', 2, 16, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'whamee', 1, 0, 25, 8.333333333333334, 27.635389493140497, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', '01a2aca4-779e-71f2-a352-4b878537d15e', 'whamee', 2, 0, 25, 8.333333333333334, 22.364610506859503, 8.06590141354368);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', '01a2aca4-779e-71f2-a352-4b878537d15e', 'slam', NULL, 0, 25, 8.333333333333334, 25, 8.333333333333334);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'snake-eyes', 2, 7, 27.635389493140497, 8.06590141354368, 24.588690807367627, 7.82288719288111);
INSERT INTO public."CountedSeat" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', '01a2aca4-779e-71f2-a352-4b878537d15e', 'snake-eyes', 1, 21, 22.364610506859503, 8.06590141354368, 25.411309192632373, 7.82288719288111);


--
-- Data for Name: Credential; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Credential" VALUES ('68647bae6bcd457c48894680c1cf937d1858df21178da0626c26414b3a5adfc2', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', NULL);
INSERT INTO public."Credential" VALUES ('fb807ba91cbca13d10189ec675ac4830c4802df72f9a15444ad1f412bb138264', '01a2aca4-76e1-7548-bb44-c85ae3d24acb', NULL);
INSERT INTO public."Credential" VALUES ('cb991f49fb0db717a79fdceb8fbd9ccb5d00bc51955837516daf085763a548f0', NULL, '01a2aca4-7772-722d-aa67-286ea0b5169e');
INSERT INTO public."Credential" VALUES ('cc6aba52cc867b22b7a04b9a952978cf9ce190aac835067e748abfe305557da5', NULL, '01a2aca4-779e-71f2-a352-4b878537d15e');
INSERT INTO public."Credential" VALUES ('7d61c83ded677825574251e10bdd1898a5ddfb08246dec591359e955755f37c6', '01a2aca4-7b00-731f-8fc9-84f371efe189', NULL);
INSERT INTO public."Credential" VALUES ('58485e3738026c0cfc53bd1011d84b1cea3a12eb07cbd8bc7443da1407947dd6', '01a2aca4-7b1c-71ca-b51c-4e5b0a90fa93', NULL);
INSERT INTO public."Credential" VALUES ('9b1e8f21a4cf5ddffbab316ad1c23ad1c0fa5442a23b026ed79895cb6d27aefb', NULL, '01a2aca4-7dfa-717d-926e-3d0d882a6f96');
INSERT INTO public."Credential" VALUES ('0cc7709c607ca7ec932364e9df5372cfe8778a6259edaa4aed69be82ef1ca172', NULL, '01a2aca4-7e05-744d-8999-2385330e22c1');
INSERT INTO public."Credential" VALUES ('c42bf9726df1285e4bd42392e9efa07503989b73d2f3d977a2f7f0ce86ad4f5a', NULL, '01a2aca4-80d6-76e9-a7a6-74759bbd05ab');
INSERT INTO public."Credential" VALUES ('c3b74dc44fb959ee4c1005484579fbe34a7095ef11016ea8538621390da0dbab', NULL, '01a2aca4-80e1-7243-aefc-e9dbf3a9edba');


--
-- Data for Name: Dispute; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Dispute" VALUES ('01a2aca4-7ba1-71f0-9439-9465b21d4c8f', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 'snake-eyes', 4, 1, '01a2aca4-7772-722d-aa67-286ea0b5169e', 'Odd dice', NULL, '{"valid":true,"summary":"Roll 1 (6-4-1-2-3-1-4-3-1-2-1-4) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[6,4,1,2,3,1,4,3,1,2,1,4],"recomputedDice":[6,4,1,2,3,1,4,3,1,2,1,4],"scoresBefore":[0,0],"scoresAfter":[10,0],"warnings":[],"fault":null,"savedReceipt":null,"chance":{"faces":0.0003820317659909566,"outcome":null},"nearby":[{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":0,"prev":null,"at":"2026-12-25T09:59:49.979Z","type":"created","app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"accuracy":3,"target":21,"teams":2},"diceSource":"SERVER","rollLimit":672,"commitment":"b0b9486b2867f7e315844a83e228d2912ebe8fa07ab34fd184a168b1ec46d482","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":1,"prev":"6a49b50e6b8c4618c2078c85331433f4f450702cdddd9e111e2869036d877d53","at":"2026-12-25T09:59:49.989Z","type":"joined","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":2,"prev":"f399b081c53adb22f438862429109d54c844383906fa928bf422954423f59af6","at":"2026-12-25T09:59:50.005Z","type":"joined","player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":3,"prev":"a3deeb72d9decaa407b8f5f9853cc946e46719be0ed7a7c08ff43106511886e5","at":"2026-12-25T09:59:50.005Z","type":"started","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":4,"prev":"b3cd6ef5d7bdef28b15ee4790f19694c8f56c3bb1089a841375ad6085b8ff14a","at":"2026-12-25T09:59:50.128Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[4,1,2,3],"points":10,"team":0,"type":"landed"}],"scores":[10,0],"roll":{"n":1,"link":"ce989c605420a6cfd742c8879be44b55780c0baf6961c21ad321fd109a647e68","dice":[6,4,1,2,3,1,4,3,1,2,1,4]}},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":5,"prev":"cae37522078b84191487bad53e3d1638d93d0fddd62f31a75f7138de34277081","at":"2026-12-25T09:59:50.150Z","type":"move","seat":1,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[2,6,6,1],"points":15,"team":1,"type":"landed"}],"scores":[10,15],"roll":{"n":2,"link":"3045cee53d2b7e36cd97f02e6e619ae380e33abae584cdd6135c79e43ddb5f89","dice":[3,2,6,6,1,6,5,2,1,2,2,4]}},{"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","seq":6,"prev":"e0e0ef9ba34c8c26f58ae7421a0def6c700e0ce7730e23dbbc11e0c74a19df1f","at":"2026-12-25T09:59:50.164Z","end":{"reason":"PLAYED_OUT","places":[1,2],"nextLink":"881c95ede0b97c7c3b8cfb80da93010ee34caf394911eac7c68059163ef9ca78"},"type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[{"inRing":[6,4,1,5],"points":16,"team":0,"type":"landed"},{"type":"targetReached"}],"scores":[26,15],"roll":{"n":3,"link":"5e8012740cf51bd8d9fbf343654046499124a8a2e58e1f934cfe62f99a0e06c8","dice":[6,6,4,1,5,1,1,5,2,1,1,6]}}],"checkedAt":"2026-12-25T09:59:50.399Z"}', 'RULED', '{"verdict":"UPHELD","remedy":"AMEND","places":[2,1],"scores":[7,21],"reason":"So it was","by":"01a2aca4-76da-74d7-8a67-0db982f6f4d9","seq":7,"at":"2026-12-25T09:59:50.469Z"}', '2026-12-25 09:59:50.434+00');
INSERT INTO public."Dispute" VALUES ('01a2aca4-7c14-769e-a17b-01c2496c8cea', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 'greedy', 4, 1, '01a2aca4-7772-722d-aa67-286ea0b5169e', 'Odd dice', NULL, '{"valid":true,"summary":"Roll 1 (5-5-4-2-3-6) is the roll that was fixed before play began, and the whole log verifies.","seat":0,"recordedDice":[5,5,4,2,3,6],"recomputedDice":[5,5,4,2,3,6],"scoresBefore":[0,0],"scoresAfter":[0,0],"warnings":["The match has not ended, so this may not be all of it."],"fault":null,"savedReceipt":null,"chance":{"faces":0.007716049382716049,"outcome":0.9691358024691301},"nearby":[{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":0,"prev":null,"at":"2026-12-25T09:59:49.488Z","type":"created","app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"diceSource":"SERVER","rollLimit":1024,"commitment":"5e3706ebd4377431c8ef119967e8d80702446335fce828befb2f32210669de90","moveSeconds":null,"missedTurns":2,"players":null},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":1,"prev":"2ce243b78ac555eae17209c0d927c5bb5fce36490aad0758609041cdae6efe2f","at":"2026-12-25T09:59:49.510Z","type":"joined","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":2,"prev":"068a4f4e7ad77d5c5dfbe9aac021b14c37278cb5d46861ff0fca12eaf2d43c43","at":"2026-12-25T09:59:49.524Z","type":"joined","player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":3,"prev":"ae638e0d9408534c56e0e86d6a90e62032a636bc29ad6d704bf9d296bd9c0705","at":"2026-12-25T09:59:49.524Z","type":"started","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null}]},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":4,"prev":"8044fd5263ab2271f4b632219dad6816450129119f2f0e6a4bc3edf4319d1989","at":"2026-12-25T09:59:49.536Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":1,"link":"770a7b58f4c73142c5e441a94d766f0c8324edad80584fdd3545aebb5d46e95b","dice":[5,5,4,2,3,6]}},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":5,"prev":"70b6b7c5a20fbfb6e3bdb411b5ab9ac96b00c7b72ffd193de440df1f9fd14ae7","at":"2026-12-25T09:59:49.548Z","type":"move","seat":0,"by":"PLAYER","move":"keep","input":{"dice":[5,5]},"events":[{"points":100,"turnPoints":100,"type":"kept"}],"scores":[0,0]},{"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","seq":6,"prev":"2643e9d04df0a00f891b647382f8e01cb2c06cb723b05c4283731927146c2b85","at":"2026-12-25T09:59:49.557Z","type":"move","seat":0,"by":"PLAYER","move":"roll","input":{},"events":[],"scores":[0,0],"roll":{"n":2,"link":"ef7fcbcea9527b3be94e962d73cc0f7c708aae0e54a27faa21311948e2bcd296","dice":[5,2,5,4]}}],"checkedAt":"2026-12-25T09:59:50.499Z"}', 'OPEN', NULL, '2026-12-25 09:59:50.55+00');


--
-- Data for Name: Entrant; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entrant" VALUES ('01a2aca4-7c41-734d-b0a0-9d89d7d82571', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 1, 'Ann', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7c42-70c0-8ed0-2788ed1b6fca', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 2, 'Bo', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 3, 'Cy', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7c42-70c0-8ed0-2fab267460f3', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 4, 'Di', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7c42-70c0-8ed0-332d0f517e73', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 5, 'Émile', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7c42-70c0-8ed0-365d19f2a30f', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 6, '花子', '{}', '{}', NULL, false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7e15-70f8-837b-1f0f25795777', '01a2aca4-7ded-7793-b211-c5c486256c64', 7, 'Zoë', '{}', '{}', '01a2aca4-7772-722d-aa67-286ea0b5169e', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7e15-70f8-837b-221a37f7a039', '01a2aca4-7ded-7793-b211-c5c486256c64', 8, 'O’Brien', '{}', '{}', '01a2aca4-779e-71f2-a352-4b878537d15e', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7e15-70f8-837b-25e1a288636c', '01a2aca4-7ded-7793-b211-c5c486256c64', 9, 'Gus', '{}', '{}', '01a2aca4-7dfa-717d-926e-3d0d882a6f96', false, NULL, false, NULL);
INSERT INTO public."Entrant" VALUES ('01a2aca4-7e15-70f8-837b-2b7b840d8302', '01a2aca4-7ded-7793-b211-c5c486256c64', 10, 'Hal', '{}', '{}', '01a2aca4-7e05-744d-8999-2385330e22c1', false, NULL, false, NULL);


--
-- Data for Name: Entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.488Z","commitment":"5e3706ebd4377431c8ef119967e8d80702446335fce828befb2f32210669de90","diceSource":"SERVER","game":"greedy","match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 1, '{"at":"2026-12-25T09:59:49.510Z","bot":null,"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"2ce243b78ac555eae17209c0d927c5bb5fce36490aad0758609041cdae6efe2f","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 2, '{"at":"2026-12-25T09:59:49.524Z","bot":null,"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"068a4f4e7ad77d5c5dfbe9aac021b14c37278cb5d46861ff0fca12eaf2d43c43","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 3, '{"at":"2026-12-25T09:59:49.524Z","match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","prev":"ae638e0d9408534c56e0e86d6a90e62032a636bc29ad6d704bf9d296bd9c0705","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 4, '{"at":"2026-12-25T09:59:49.536Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","move":"roll","prev":"8044fd5263ab2271f4b632219dad6816450129119f2f0e6a4bc3edf4319d1989","roll":{"dice":[5,5,4,2,3,6],"link":"770a7b58f4c73142c5e441a94d766f0c8324edad80584fdd3545aebb5d46e95b","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 5, '{"at":"2026-12-25T09:59:49.548Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[5,5]},"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","move":"keep","prev":"70b6b7c5a20fbfb6e3bdb411b5ab9ac96b00c7b72ffd193de440df1f9fd14ae7","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 6, '{"at":"2026-12-25T09:59:49.557Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-77ec-74b9-adde-1acd27058e3f","move":"roll","prev":"2643e9d04df0a00f891b647382f8e01cb2c06cb723b05c4283731927146c2b85","roll":{"dice":[5,2,5,4],"link":"ef7fcbcea9527b3be94e962d73cc0f7c708aae0e54a27faa21311948e2bcd296","n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.570Z","commitment":"53393de11c3b15f9f6abc77b6ae547fa5ce1d0d2f1245fbd98c5c71a1c918b26","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 1, '{"at":"2026-12-25T09:59:49.581Z","bot":null,"match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"3b8c0b066a7b6023b1e8757be69dc08324f2dc8a1b06070a13eeb465f3604b09","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 2, '{"at":"2026-12-25T09:59:49.589Z","bot":null,"match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"6592da46c173dbc81c65b13994dcc6e1afe8ae938689f292f96c77b407028e82","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 3, '{"at":"2026-12-25T09:59:49.589Z","match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","prev":"5b83ebd3a42812fa5f7e27b34f1563378bf9ca374989dfa464a526fdd9e38f09","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 4, '{"at":"2026-12-25T09:59:49.598Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","move":"roll","prev":"f3b672543729f3992bec643bbee1629a4e8ab7bf13d591837ab53d0d4541254e","roll":{"dice":[3,4,5,3,2],"link":"a7bac21d90963f506cbb31ad06f26aecdb7678e917910cd570b524eec7039515","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 5, '{"at":"2026-12-25T09:59:49.610Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","move":"roll","prev":"c23f6d3873f4bcf1f626feb9b271f50552336b48a94e51f25d64fecf1e24203e","roll":{"dice":[3,3,4,5,1],"link":"fafd2828a5c2a8b619e6739eca0bd19b58530979815e7304358c6ed74d94bdb0","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 6, '{"at":"2026-12-25T09:59:49.623Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","move":"roll","prev":"75c48ebfb1d6c78a0924320e147fef82a27e2d09d4b794a217a8aff18df85e78","roll":{"dice":[3,3,4,3,1],"link":"a125542929bd182c8f0c4cf0055807345cd9afe3dc1ef0f2ebf6c6cd3b9b5578","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.640Z","commitment":"412ac0dec8fc88c34d3f73684da8c525bd985cbbc6d083a41bf2c636a66a1341","diceSource":"SERVER","game":"slam","match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 1, '{"at":"2026-12-25T09:59:49.652Z","bot":null,"match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"7ed14ab656fb3bc79752041230236c6936fa5a66e5e607e09abd7230e2c06cd3","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 2, '{"at":"2026-12-25T09:59:49.664Z","bot":null,"match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"de0311497db1043bfce8a5c11650d7ed774c54a8c3eab93a3cc7c531d46eafe8","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 3, '{"at":"2026-12-25T09:59:49.664Z","match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","prev":"2255dcd4fb6a330faa9c8b4ee9f02208714b2b4bd39daa8d0bc42aa517afc64c","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 4, '{"at":"2026-12-25T09:59:49.674Z","by":"PLAYER","events":[{"slamNumber":2,"type":"numberSet"}],"input":{},"match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","move":"roll","prev":"ffaede404b81e1645d64036b95fee596eff5b318178f0b65227196ea4a4ebecd","roll":{"dice":[2],"link":"a178470669582e3580f065a98a5c2a869d4521f9677e4678f24feb46c1b1e287","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 5, '{"at":"2026-12-25T09:59:49.683Z","by":"PLAYER","events":[{"hit":"SMALL_SLAM","points":5,"type":"scored"}],"input":{},"match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","move":"roll","prev":"e42a657c698437f2a3343737a01a3e30cee6dfe6b9795ede32b267874641424b","roll":{"dice":[3,2,2],"link":"76e27d676d7e56debee27e3f743bd73386cd7d82fca813b26cf804325057f371","n":2},"scores":[5,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 6, '{"at":"2026-12-25T09:59:49.691Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","move":"roll","prev":"477352eca4adb45cbee6f5672562873b1d40ead46a47f23822e327df1ad2c209","roll":{"dice":[5,1,5],"link":"da99cc11409c92d4c86a6864f23e2b72c4569ef2181f87bb0435fbe9ca33ba92","n":3},"scores":[5,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.701Z","commitment":"3e838602a585d57e7afddc9bbaf4dc814d4106ad9c52d82319210e50d92d16e6","diceSource":"SERVER","game":"snake-eyes","match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 1, '{"at":"2026-12-25T09:59:49.720Z","bot":null,"match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"4f9a28ececeb2031953ebb75bd2c18501018280260d15ae0ed10c7c18df8b5ab","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 2, '{"at":"2026-12-25T09:59:49.729Z","bot":null,"match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"8c40de7d46626b81d350d075bb8fb38eb2683904cea38df402b749646dc5dd33","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 3, '{"at":"2026-12-25T09:59:49.729Z","match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","prev":"42dcac6089393df411879f5991c2817a2f1b5de71773a9db9450b88a937dc500","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 4, '{"at":"2026-12-25T09:59:49.741Z","by":"PLAYER","events":[{"inRing":[5,6,2],"points":13,"team":0,"type":"landed"}],"input":{},"match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","move":"roll","prev":"280c5a2940d98b5b543672552c6bac7014db3448735f9984b4a63171ecea7d83","roll":{"dice":[6,5,2,1,6,2,5,3,6,4,1,2],"link":"c17bf5a753940558cd5cfc842841e7d05153bb015ba4b4965a2f8b14b9eca106","n":1},"scores":[13,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 5, '{"at":"2026-12-25T09:59:49.750Z","by":"PLAYER","events":[{"inRing":[6,1,6,3],"points":16,"team":1,"type":"landed"}],"input":{},"match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","move":"roll","prev":"5368d5d94685acd67e13ce951772463d0d72ac95d1ae6f6ec42ca45889474ca2","roll":{"dice":[6,6,1,6,4,3,6,1,2,2,4,1],"link":"987b2fe44177bbc27fb39cda0a16fe279721ab0db5ab4a344bb0f1933bcf10ef","n":2},"scores":[13,16],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 6, '{"at":"2026-12-25T09:59:49.758Z","by":"PLAYER","end":{"nextLink":"6bf6b6fcdb088837bfd2eb3f5f608e7d5a869ed8306ccaef370abe237f68befd","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[4,4,4],"points":12,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2aca4-78c3-7570-bf82-e03b4398bf31","move":"roll","prev":"8abcb1ee112b7aecd953f5e6b52c7c98f38a6db77bae8c7a220ad3a76612c9c2","roll":{"dice":[4,4,1,4,3,6,2,3,6,1,5,4],"link":"25b358800ef298a10936fce235a3079dbe04dfbd34e346830b2b76b7196b6daf","n":3},"scores":[25,16],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.769Z","commitment":"5c3d90c640070001a129fce3c81181bb65833b15da309ecbf7d69a7f39b290f7","diceSource":"SERVER","game":"snake-eyes","match":"01a2aca4-7908-753f-8244-b4b3f927a534","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 1, '{"at":"2026-12-25T09:59:49.780Z","bot":null,"match":"01a2aca4-7908-753f-8244-b4b3f927a534","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"89346e6d1f11a7106da7f203bda1f719d14137eea1ba14ad716afe55b9b226a8","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 2, '{"at":"2026-12-25T09:59:49.788Z","bot":null,"match":"01a2aca4-7908-753f-8244-b4b3f927a534","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"138cecf8e2743a1f6cae453bd64386a98137d04b376ab95c1fa6a45b0238565d","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 3, '{"at":"2026-12-25T09:59:49.788Z","match":"01a2aca4-7908-753f-8244-b4b3f927a534","prev":"52fa7e2650e639109e59bcd11e4b0d78e7d4eadee6f35fa3d817a57e18f6a1d8","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 4, '{"at":"2026-12-25T09:59:49.796Z","by":"PLAYER","events":[{"inRing":[3,3,5],"points":11,"team":0,"type":"landed"}],"input":{},"match":"01a2aca4-7908-753f-8244-b4b3f927a534","move":"roll","prev":"f6294218548e925d1b91652785fa1115bad14545d6da72ed043ec7d875019b4f","roll":{"dice":[3,2,3,4,1,5,1,6,2,4,6,2],"link":"8eedbe15a08d5b124b8d4ebf6a9dca0d8d51bf4228dbb871b01220c8a968f152","n":1},"scores":[11,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 5, '{"at":"2026-12-25T09:59:49.804Z","by":"PLAYER","events":[{"inRing":[1,4],"points":5,"team":1,"type":"landed"}],"input":{},"match":"01a2aca4-7908-753f-8244-b4b3f927a534","move":"roll","prev":"3a7f80da1468ca6827bdd10bb4fea7107a493853078f87fe9a1e9580704c5ed2","roll":{"dice":[2,1,5,4,5,5,4,3,4,1,6,4],"link":"1c520ac954418e60d8ce535a70d20bb864a2dde2013bf491f74a1e53f8c925b9","n":2},"scores":[11,5],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.814Z","commitment":"88cc3edc18b41a4df6b1904a60a2d41a575831b14ef889db9ad20b56d86ddc8b","diceSource":"SERVER","game":"whamee","match":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 1, '{"at":"2026-12-25T09:59:49.823Z","bot":null,"match":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"7d75bd7d6182ffbca13aa972ecc679dc15e6f5adb50362e741a919d8fc61add1","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 2, '{"at":"2026-12-25T09:59:49.832Z","bot":null,"match":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"f123af91cba38e6fc279b84d30e83c4444cff24b3dc7cf0cd3aef64e88f2a107","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 3, '{"at":"2026-12-25T09:59:49.832Z","match":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","prev":"e26659a7b9b2a375bc1e145b95441265503b8f592d5671188331930f10e80913","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 4, '{"at":"2026-12-25T09:59:49.841Z","by":"PLAYER","end":{"nextLink":"7a4dff97069eaf4ee626b87c11b6ea19ebb89f6dd39d8caf725c9300bc72ad10","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"type":"wonInstantly"}],"input":{},"match":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","move":"roll","prev":"d9aa5f4f4faa6f5a0ba19d90ed953fb241855ced1b3e6d7b61570cce6cc1948e","roll":{"dice":[3,3,3,3,3],"link":"857d9329b6817a3f8c2d90700c6e1429ed521db3d53a60f697e469f763301529","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.853Z","commitment":"c78880d692a94e77ee6638683a590ac2e031de4104990f75f352bb73faee33a4","diceSource":"SERVER","game":"whamee","match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","missedTurns":2,"moveSeconds":null,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 1, '{"at":"2026-12-25T09:59:49.869Z","bot":null,"match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"29c14a93bdc73fd9f684c269e636c272b052e4821431b5dbb56c891fd3f6843d","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 2, '{"at":"2026-12-25T09:59:49.881Z","bot":null,"match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"3d3b419762693f71bb420e899eaa7573dd6fd40f08bf393b4aeef0893ec9c3a3","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 3, '{"at":"2026-12-25T09:59:49.881Z","match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","prev":"bbbc04f02ecdefb33c24fc0935bb6923c82b7afbaee68c88ed7213cf002b8e66","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 4, '{"at":"2026-12-25T09:59:49.894Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","move":"roll","prev":"ddc7b2a4c37af1f9f6fccf1a26eeeef3dfe806970c9770f9cc041dcd82f5365a","roll":{"dice":[5,5,1,5,2],"link":"0a552fcac5500525b6c0b9b9a229f42ab136c0c9b1972d9c9862342ae847f341","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.979Z","commitment":"b0b9486b2867f7e315844a83e228d2912ebe8fa07ab34fd184a168b1ec46d482","diceSource":"SERVER","game":"snake-eyes","match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","missedTurns":2,"moveSeconds":null,"options":{"accuracy":3,"target":21,"teams":2},"players":null,"prev":null,"rollLimit":672,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 1, '{"at":"2026-12-25T09:59:49.989Z","bot":null,"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"6a49b50e6b8c4618c2078c85331433f4f450702cdddd9e111e2869036d877d53","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 2, '{"at":"2026-12-25T09:59:50.005Z","bot":null,"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"f399b081c53adb22f438862429109d54c844383906fa928bf422954423f59af6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 3, '{"at":"2026-12-25T09:59:50.005Z","match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","prev":"a3deeb72d9decaa407b8f5f9853cc946e46719be0ed7a7c08ff43106511886e5","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 4, '{"at":"2026-12-25T09:59:50.128Z","by":"PLAYER","events":[{"inRing":[4,1,2,3],"points":10,"team":0,"type":"landed"}],"input":{},"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","move":"roll","prev":"b3cd6ef5d7bdef28b15ee4790f19694c8f56c3bb1089a841375ad6085b8ff14a","roll":{"dice":[6,4,1,2,3,1,4,3,1,2,1,4],"link":"ce989c605420a6cfd742c8879be44b55780c0baf6961c21ad321fd109a647e68","n":1},"scores":[10,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 5, '{"at":"2026-12-25T09:59:50.150Z","by":"PLAYER","events":[{"inRing":[2,6,6,1],"points":15,"team":1,"type":"landed"}],"input":{},"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","move":"roll","prev":"cae37522078b84191487bad53e3d1638d93d0fddd62f31a75f7138de34277081","roll":{"dice":[3,2,6,6,1,6,5,2,1,2,2,4],"link":"3045cee53d2b7e36cd97f02e6e619ae380e33abae584cdd6135c79e43ddb5f89","n":2},"scores":[10,15],"seat":1,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 6, '{"at":"2026-12-25T09:59:50.164Z","by":"PLAYER","end":{"nextLink":"881c95ede0b97c7c3b8cfb80da93010ee34caf394911eac7c68059163ef9ca78","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"inRing":[6,4,1,5],"points":16,"team":0,"type":"landed"},{"type":"targetReached"}],"input":{},"match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","move":"roll","prev":"e0e0ef9ba34c8c26f58ae7421a0def6c700e0ce7730e23dbbc11e0c74a19df1f","roll":{"dice":[6,6,4,1,5,1,1,5,2,1,1,6],"link":"5e8012740cf51bd8d9fbf343654046499124a8a2e58e1f934cfe62f99a0e06c8","n":3},"scores":[26,15],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:50.181Z","commitment":"81a97574a3b79d65cd82d88e1d82c2eea8190123caf1870b3f7c723613f2304a","diceSource":"SERVER","game":"slam","match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","missedTurns":2,"moveSeconds":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"otherTriples":false,"overshoot":"END_TURN","pairPoints":5},"players":null,"prev":null,"rollLimit":512,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 5, '{"at":"2026-12-25T09:59:49.907Z","by":"PLAYER","events":[{"bonus":0,"category":"FIVES","points":15,"type":"banked"}],"input":{"category":"FIVES"},"match":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","move":"bank","prev":"903668805d90aa86cbcc79cdbef70bd0ecaab3e3ed51b68ed91d084665d7dc49","scores":[15,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:49.917Z","commitment":null,"diceSource":"PHYSICAL","game":"greedy","match":"01a2aca4-799d-706a-99c3-21cde4520edb","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 1, '{"at":"2026-12-25T09:59:49.927Z","bot":null,"match":"01a2aca4-799d-706a-99c3-21cde4520edb","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"4cbb542ef20e32603c5f1ddd61ccec74706845a8018da6e2e5818af782b755ad","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 2, '{"at":"2026-12-25T09:59:49.935Z","bot":null,"match":"01a2aca4-799d-706a-99c3-21cde4520edb","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"93484f0e83f7e1298ccac3cc8634411fe5ea0f74d228d463ea5e3149b8561f3e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 3, '{"at":"2026-12-25T09:59:49.935Z","match":"01a2aca4-799d-706a-99c3-21cde4520edb","prev":"2cc9ab9c80d8be90ec60f3e3f573a44ad0d6cb49a7c04b05783c51a9bea4adcd","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 4, '{"at":"2026-12-25T09:59:49.944Z","by":"APP","events":[],"input":{},"match":"01a2aca4-799d-706a-99c3-21cde4520edb","move":"roll","prev":"fac322d885a60812118d7bd631e805ac8897b5fd5e08265602a2b85f55e2d6b7","roll":{"dice":[1,1,1,2,3,4],"n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 5, '{"at":"2026-12-25T09:59:49.953Z","by":"HOST","match":"01a2aca4-799d-706a-99c3-21cde4520edb","prev":"16022335e5726277778abf93ad34184fb7beea1f725b0097647b8f326e4f541c","scores":[0,0],"seq":5,"type":"undone","undoes":4}');
INSERT INTO public."Entry" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', 6, '{"at":"2026-12-25T09:59:49.969Z","by":"APP","events":[],"input":{},"match":"01a2aca4-799d-706a-99c3-21cde4520edb","move":"roll","prev":"e3a804411ea939d30e663143da6de07a5852019558c339c7445f899598aab634","roll":{"dice":[1,1,1,2,3,5],"n":2},"scores":[0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.080Z","commitment":"0eefeb782ccff85d63464d3eb5af58d67407de489715277e0244f0ff3c670ebb","diceSource":"SERVER","game":"greedy","match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2aca4-7772-722d-aa67-286ea0b5169e","01a2aca4-7e05-744d-8999-2385330e22c1"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2aca4-7e26-72a3-b5d9-43b0bc55ca4e","tournament":"01a2aca4-7ded-7793-b211-c5c486256c64","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.083Z","commitment":"4252e7ba2c29d0f5ef2dd521f3bf22cf51593d9d5a04ce83e36e3e1ebd6597a1","diceSource":"SERVER","game":"greedy","match":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1000,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":["01a2aca4-779e-71f2-a352-4b878537d15e","01a2aca4-7dfa-717d-926e-3d0d882a6f96"],"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":"01a2aca4-7e26-72a3-b5d9-4506f6a313d7","tournament":"01a2aca4-7ded-7793-b211-c5c486256c64","type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 1, '{"at":"2026-12-25T09:59:51.102Z","bot":null,"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"cf799457210546a7f86cdfce7f393d8e5dfeef0727eaf940636f8c9de4268485","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 2, '{"at":"2026-12-25T09:59:51.110Z","bot":null,"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","player":"01a2aca4-7e05-744d-8999-2385330e22c1","prev":"7b5965de26ca79c2f4df52f735cfd7b569e0bcf8190bc91976e4504dede5b86b","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 3, '{"at":"2026-12-25T09:59:51.110Z","match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","prev":"cb8edbe09329141268fe529e318bca3a6f1ea3b3cade2c20b8c1168c6efef058","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-7e05-744d-8999-2385330e22c1","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 4, '{"at":"2026-12-25T09:59:51.115Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"b32c98e06e9f9fe484e5de722a3dcb3fb4ba02bfc566d7e834df097c2bb3b237","roll":{"dice":[6,6,1,6,3,1],"link":"7ca540d4417efc238132a4bb10b4ea831182e7238a8d1886fdc0031498a407f1","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 5, '{"at":"2026-12-25T09:59:51.120Z","by":"PLAYER","events":[{"points":800,"turnPoints":800,"type":"kept"}],"input":{"dice":[1,1,6,6,6]},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"keep","prev":"da913ab918db2547617465856e0427a9516c8cb84802500e3e6ef37bdd78ba07","scores":[0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 6, '{"at":"2026-12-25T09:59:51.126Z","by":"PLAYER","events":[{"points":800,"type":"banked"}],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"bank","prev":"2ff32dd53352ffa2dcd6e934de44217ab3f3a2bd458b1e41916975d73265a9e2","scores":[800,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 7, '{"at":"2026-12-25T09:59:51.132Z","by":"PLAYER","events":[{"lost":0,"type":"zilched"}],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"2df2aed432d4dda3058b5cf1206f0d8313b86afe82c5dac9a6213881119cef8c","roll":{"dice":[3,2,6,6,3,4],"link":"f33df8d0aaa2f202ea8dd3d46338dd2e40b9ba6024d444783e5723a71e07d861","n":2},"scores":[800,0],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 2, '{"at":"2026-12-25T09:59:51.909Z","bot":"CASUAL","match":"01a2aca4-8153-734f-b59b-329a6953aab9","player":"01a2aca4-8165-7683-8981-0dd9dcd7ddc9","prev":"8ca966b5c7a62b02070f71f5cdab42c6b4fc564be3d8e3c57f83090c067fdd05","seedHash":null,"seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 1, '{"at":"2026-12-25T09:59:50.208Z","bot":null,"match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"cee2306a0c99cf5b86e6721749ffce7216a50690490eac011388e0e1b8ef4abc","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 7, '{"at":"2026-12-25T09:59:50.469Z","by":"01a2aca4-76da-74d7-8a67-0db982f6f4d9","dispute":"01a2aca4-7ba1-71f0-9439-9465b21d4c8f","match":"01a2aca4-79da-70f5-8ee7-b59850f687b3","places":[2,1],"prev":"bee6556db832bd2cc1dabebd1475ae4542f16a9ae008073e85b69fcf810a131a","remedy":"AMEND","scores":[7,21],"seq":7,"type":"ruling","verdict":"UPHELD"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 2, '{"at":"2026-12-25T09:59:50.223Z","bot":null,"match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"f75846b451efb8eb782654065e4f58fc14310829823fca5d30ea8306cd164acf","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 3, '{"at":"2026-12-25T09:59:50.223Z","match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","prev":"23de60d188c7d31b4f4f35ab7a974fddf2f12629c3d58cdc133d4b0c8c0315ac","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 4, '{"at":"2026-12-25T09:59:50.231Z","by":"PLAYER","events":[{"slamNumber":6,"type":"numberSet"}],"input":{},"match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","move":"roll","prev":"24065aeb02c989b85484537f8066ecc51f1a03226e0799754304c2b498ec3bf4","roll":{"dice":[6],"link":"80cd08e40dc2932850844e3157e8a6d83c146b306d7bdb845bf1660bf4630780","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 5, '{"at":"2026-12-25T09:59:50.238Z","by":"APP","end":{"nextLink":"1e260545336769785796846310a66912f74370b6fa624039282fe105b873b59a","places":null,"reason":"VOIDED"},"match":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","prev":"ac828f7d5cc34a9146ee3f23d6b45383b610df88fa5562756ea5cbfe99ef2869","seq":5,"type":"voided"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ae7-736a-b35a-7fa5fd466555', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:50.250Z","commitment":"2576deb470438ce3516f0e51992a7b51f4100ec67903678331362a920ed6350c","diceSource":"SERVER","game":"greedy","match":"01a2aca4-7ae7-736a-b35a-7fa5fd466555","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ae7-736a-b35a-7fa5fd466555', 1, '{"at":"2026-12-25T09:59:50.259Z","bot":null,"match":"01a2aca4-7ae7-736a-b35a-7fa5fd466555","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"946392800afbd8c3719b362808cc1f0f7eba7b6cbb01acb689c230e18e69e50b","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 8, '{"at":"2026-12-25T09:59:51.139Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"cc3552424b50a5e0501cc4e6e354e50d803b0339a049ea5b1738ece18860c10b","roll":{"dice":[5,5,3,6,2,1],"link":"a423620d2e5788e2ef163fd3e2711555f212f2264d00bc9eaefe69417a3fea2c","n":3},"scores":[800,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 9, '{"at":"2026-12-25T09:59:51.145Z","by":"PLAYER","events":[{"points":200,"turnPoints":200,"type":"kept"}],"input":{"dice":[1,5,5]},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"keep","prev":"c3d3dfcc87db6b603418a38710ce3e8a1f199780f7e20fc15a9d31896c040bf3","scores":[800,0],"seat":0,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 10, '{"at":"2026-12-25T09:59:51.150Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"a5188606f7d2f65d1ddaa6167c71868780842d79fac6323cc5d896a3da71a1f5","roll":{"dice":[4,1,3],"link":"94d1017bfc79454ab95bcc479a21410642d9d8b299cd0c481941a24235a55d7e","n":4},"scores":[800,0],"seat":0,"seq":10,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 11, '{"at":"2026-12-25T09:59:51.155Z","by":"PLAYER","events":[{"points":100,"turnPoints":300,"type":"kept"}],"input":{"dice":[1]},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"keep","prev":"cfcf813ca363a2cee21a8d0304a2956a9a5331454d657b593ce03dd77409d3ad","scores":[800,0],"seat":0,"seq":11,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 12, '{"at":"2026-12-25T09:59:51.164Z","by":"PLAYER","events":[{"points":300,"type":"banked"},{"type":"lastRoundBegan"}],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"bank","prev":"5b6d9f21e2168620c778d5028021beda819305dfa2d0f9840e6efb27203dfd00","scores":[1100,0],"seat":0,"seq":12,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 13, '{"at":"2026-12-25T09:59:51.172Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"94465149b3f4c709aacf5551793a04cc0f9e311e6266d676c6d2fafbb27b5338","roll":{"dice":[6,1,6,5,1,3],"link":"edc9088f82f982c25ebe8950cb3da8064b235df684845aeb8746f84a8ed0b45e","n":5},"scores":[1100,0],"seat":1,"seq":13,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 14, '{"at":"2026-12-25T09:59:51.181Z","by":"PLAYER","events":[{"points":250,"turnPoints":250,"type":"kept"}],"input":{"dice":[1,1,5]},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"keep","prev":"a61fe9e0d9415e22b9f7a825e55aa695e5dc356f58ef73704bd1bec7cda552b6","scores":[1100,0],"seat":1,"seq":14,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 15, '{"at":"2026-12-25T09:59:51.188Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"roll","prev":"b4ecfe491915010dbb4af15d78de8394f75aaa000e4ec24f8576b4b1185ece34","roll":{"dice":[5,3,3],"link":"f18546816d9e6dfbb5064a3477828a89c09f3054de39500ed4d7504f64a9fe94","n":6},"scores":[1100,0],"seat":1,"seq":15,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 16, '{"at":"2026-12-25T09:59:51.194Z","by":"PLAYER","events":[{"points":50,"turnPoints":300,"type":"kept"}],"input":{"dice":[5]},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"keep","prev":"a50e284e10a02c3b183944663ac1d9e6e44442bba7dbcd275c9d2777c4c436e1","scores":[1100,0],"seat":1,"seq":16,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 17, '{"at":"2026-12-25T09:59:51.199Z","by":"PLAYER","end":{"nextLink":"29214908ff6f20b5428f1b0b6f305cec50f741f15f052344a93606d969e9da09","places":[1,2],"reason":"PLAYED_OUT"},"events":[{"points":300,"type":"banked"}],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","move":"bank","prev":"cce46bd6c9c05fec47ee1e81ec244254f209852efe7811dc008d83a722ac26fa","scores":[1100,300],"seat":1,"seq":17,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 1, '{"at":"2026-12-25T09:59:51.209Z","bot":null,"match":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"cd8c2fc58b61fdca5d7fe757174fc0e8195d09ea8ae3899daab7c86ab90b980e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 2, '{"at":"2026-12-25T09:59:51.218Z","bot":null,"match":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","player":"01a2aca4-7dfa-717d-926e-3d0d882a6f96","prev":"ea631f0227bcbc9687053b9cd5e3bd668d0ff1709899562b01b6fb28a0c4df55","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 3, '{"at":"2026-12-25T09:59:51.218Z","match":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","prev":"eaaea37bda66b3c5215cabb760bdf04bd3012fd5b96950368c0d78374c8e9308","seats":[{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"},{"bot":null,"player":"01a2aca4-7dfa-717d-926e-3d0d882a6f96","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 4, '{"at":"2026-12-25T09:59:51.225Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","move":"roll","prev":"8be288e08c9c6747ffa973d0e2ddff32fe4935f4764a3a4f6ef135b7cdc59dc6","roll":{"dice":[4,5,2,3,2,3],"link":"25fc394e4a3819da5ca6960923d606e2992c750f0f2027bac0cde09235329603","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.233Z","commitment":"265f44c680730840e0663bf122f4e2daacb6800f42a7fc602414c7bd1606d4b2","diceSource":"SERVER","game":"greedy","match":"01a2aca4-7ebf-7185-9047-2e557ebb7541","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1024,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 1, '{"at":"2026-12-25T09:59:51.241Z","bot":null,"match":"01a2aca4-7ebf-7185-9047-2e557ebb7541","player":"01a2aca4-7772-722d-aa67-286ea0b5169e","prev":"21ce44587f73efdb758ee9bd38f543e8009d0ed29cdc8469dd6e1ef70bd04f46","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 2, '{"at":"2026-12-25T09:59:51.247Z","bot":null,"match":"01a2aca4-7ebf-7185-9047-2e557ebb7541","player":"01a2aca4-779e-71f2-a352-4b878537d15e","prev":"e1283bc1faf21df9ce755c184d5a63546c2b0021340803a1983e4544101854c6","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 3, '{"at":"2026-12-25T09:59:51.247Z","match":"01a2aca4-7ebf-7185-9047-2e557ebb7541","prev":"25724348e7305c15036a2ae85b6fdfe714b6dd5fa57e6eb2d29d9ecb07fef7c2","seats":[{"bot":null,"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95"},{"bot":null,"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 4, '{"at":"2026-12-25T09:59:51.258Z","by":"APP","events":[],"input":{},"match":"01a2aca4-7ebf-7185-9047-2e557ebb7541","move":"roll","prev":"b6cd5796fef28ccead1d272e20890d393996a4cbfe2ddf9f7daf9ddda5b46d8c","roll":{"dice":[1,1,2,4,4,2],"link":"cd2b5f92f65126b6e659f9555866c242554c9809fe8951effdf6bd97d1b56df4","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.788Z","commitment":"24d79b1bf07b3f0c2ee3283be161d0d50520f91dc5b0f8a8fbd4da308d22c66d","diceSource":"SERVER","game":"ship-captain-crew","match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","missedTurns":2,"moveSeconds":null,"options":{"ante":1,"cargoReroll":"BOTH","missPaysAnte":false,"pots":1,"starterSetsAnte":false},"players":null,"prev":null,"rollLimit":288,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 1, '{"at":"2026-12-25T09:59:51.803Z","bot":null,"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","prev":"d5ba28a5be6df6af494f771ec48d9f83ab6cb7ef08f3ede2669b049dece00240","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 2, '{"at":"2026-12-25T09:59:51.812Z","bot":null,"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","prev":"3e43c3d9b03e07ff8965a06b6986ddf5df83d63de0959266ee61aa5c06f95018","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 3, '{"at":"2026-12-25T09:59:51.812Z","match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","prev":"18dc38a7969d770a39be7c15550bba68c4d0bacc0b84f52d2fd06aa61ca63b78","seats":[{"bot":null,"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 4, '{"at":"2026-12-25T09:59:51.820Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"roll","prev":"c4cb079fcf2d0cbd9f40f3bb8b814c92e10c767a528064134ab744dc0a43dd23","roll":{"dice":[3,5,2,4,1],"link":"8c64c3d309844687ecab54d2250d0d45f74ce22ae65d9e5b93c79c4505c46529","n":1},"scores":[-1,-1],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 5, '{"at":"2026-12-25T09:59:51.826Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"roll","prev":"9493cfab17b352ad7a310517e70ff406cfbe3d9636899cd9bc28a5d9a392a8f5","roll":{"dice":[5,5,6,6,6],"link":"f88ade0ece34b6e49ac2bccd53a823bfb3bb70d381247b1d4ddab19f6f1cda88","n":2},"scores":[-1,-1],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 6, '{"at":"2026-12-25T09:59:51.833Z","by":"PLAYER","events":[{"type":"missed"}],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"roll","prev":"f831baa89ebf984b1f6441b31fbe735f716a36b583e598200aa174d4939e6a9f","roll":{"dice":[5,5,3],"link":"0b0283f9bb10916041f86b14d4e07ea026edd376cb30a48885f2902951640215","n":3},"scores":[-1,-1],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 7, '{"at":"2026-12-25T09:59:51.840Z","by":"PLAYER","events":[{"dice":[6,5],"type":"setAside"}],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"roll","prev":"c93b90a88d36bede0a0f95d2d36343f3e09d43fa8b4e0dfbc0ca49a530d0dc58","roll":{"dice":[1,2,5,6,1],"link":"9df1738fd0608fee2e7c784438044c0f85829a656ffd27620f0c4b3526355c76","n":4},"scores":[-1,-1],"seat":1,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 8, '{"at":"2026-12-25T09:59:51.846Z","by":"PLAYER","events":[{"dice":[4],"type":"setAside"}],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"roll","prev":"b0f383185b5fac97b48c81721e17038b4317d0fe16b089ef60db60e6d11fe3ae","roll":{"dice":[5,4,3],"link":"2bd552c11d2937531cf9ea8eeed1a8f35212d4fe2382cab6440aa9fb71eae536","n":5},"scores":[-1,-1],"seat":1,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', 9, '{"at":"2026-12-25T09:59:51.854Z","by":"PLAYER","end":{"nextLink":"e480e3cce979a694c65b29eb4bc9918c65d0bcdb17f65eb964cb3dc491c0a4b6","places":[2,1],"reason":"PLAYED_OUT"},"events":[{"cargo":8,"type":"banked"},{"chips":2,"seat":1,"type":"potWon"}],"input":{},"match":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","move":"bank","prev":"5e24ee1c2038f3dd2e282a0f90701314ac1939f5e2cc6e251284bf6ede98b5a0","scores":[-1,1],"seat":1,"seq":9,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.863Z","commitment":"02f707c058a298f5998eaa0c96ff60c0a3b3388f04b25ee517cde64419491d07","diceSource":"SERVER","game":"whamee","match":"01a2aca4-8136-76ce-9a79-c30690996f7a","missedTurns":2,"moveSeconds":2,"options":{"firstRollBonus":10,"fiveCountsAsFour":true,"fourOfAKindPoints":40,"fullHousePoints":30,"instantWin":true,"rerolls":3,"straightPoints":20,"whameePoints":60,"wrapStraight":true},"players":null,"prev":null,"rollLimit":320,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', 1, '{"at":"2026-12-25T09:59:51.871Z","bot":null,"match":"01a2aca4-8136-76ce-9a79-c30690996f7a","player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","prev":"94768a0950da70a4edd36cfe613c1887ea03b2bbdea85d11c5fcaee25c28f226","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', 2, '{"at":"2026-12-25T09:59:51.877Z","bot":null,"match":"01a2aca4-8136-76ce-9a79-c30690996f7a","player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","prev":"b3b8ee5041cc4a2f9f5e2fd179451914d255de2838ad5a152b8dc98967556180","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","seq":2,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', 3, '{"at":"2026-12-25T09:59:51.877Z","match":"01a2aca4-8136-76ce-9a79-c30690996f7a","prev":"466b7dc62ac974982749e53f24b1951dff52018fa1477e0e22dcdf92d50120b2","seats":[{"bot":null,"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":null,"player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661"}],"seq":3,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', 4, '{"at":"2026-12-25T09:59:51.884Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-8136-76ce-9a79-c30690996f7a","move":"roll","prev":"0cb2087b3f6a5d6753c6075ce81bf889a094b2bd46e98de120068581c6f47567","roll":{"dice":[1,4,3,3,3],"link":"947146f3e6c87e07c8e4f3b952ae012eedab19b04d5add5fc13856e733fc66dd","n":1},"scores":[0,0],"seat":0,"seq":4,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 0, '{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","at":"2026-12-25T09:59:51.894Z","commitment":"775e94f3d23f422ee84c8a570965c599afe2aa2cd558cf50cdab1209c1fdf679","diceSource":"SERVER","game":"greedy","match":"01a2aca4-8153-734f-b59b-329a6953aab9","missedTurns":2,"moveSeconds":null,"options":{"fourAndPair":0,"inherit":true,"multiples":"LINEAR","mustExceed":true,"nothing":0,"openingMinimum":0,"shortStraights":false,"straight":0,"target":1500,"threeOnes":1000,"threePairs":0,"threeZilches":"LOSE_500","turnMinimum":300,"twoTriples":0},"players":null,"prev":null,"rollLimit":1536,"rulesVersion":1,"seq":0,"table":null,"tournament":null,"type":"created"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 1, '{"at":"2026-12-25T09:59:51.902Z","bot":null,"match":"01a2aca4-8153-734f-b59b-329a6953aab9","player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","prev":"7fffb7900a8505cdcaf69842eb1f4b919d5a6ec178d7ce4a0738d42a79b1f6da","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","seq":1,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 3, '{"at":"2026-12-25T09:59:51.916Z","bot":"EXPERT","match":"01a2aca4-8153-734f-b59b-329a6953aab9","player":"01a2aca4-816c-7401-b751-04cd733c3638","prev":"b7eb8546ee89c6bd6edb87cae734cbdea118cb33eabf26b3d00e1e48978b5313","seedHash":null,"seq":3,"type":"joined"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 4, '{"at":"2026-12-25T09:59:51.916Z","match":"01a2aca4-8153-734f-b59b-329a6953aab9","prev":"8173fc1bd623044ed311c0bdf40f83166aa209a1954b377756a3995930097e85","seats":[{"bot":null,"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a"},{"bot":"CASUAL","player":"01a2aca4-8165-7683-8981-0dd9dcd7ddc9","seedHash":null},{"bot":"EXPERT","player":"01a2aca4-816c-7401-b751-04cd733c3638","seedHash":null}],"seq":4,"type":"started"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 5, '{"at":"2026-12-25T09:59:51.923Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-8153-734f-b59b-329a6953aab9","move":"roll","prev":"88fcd0f6e9b72e2c4f6fbad8d94a155333ffda56fd5c4e85bc413d4dd277cf6f","roll":{"dice":[4,3,6,2,1,3],"link":"5aab97f548f4f28cbc32399f8ed71f8b7634f7de273b3677453ce514255e73ab","n":1},"scores":[0,0,0],"seat":0,"seq":5,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 6, '{"at":"2026-12-25T09:59:51.929Z","by":"PLAYER","events":[{"points":100,"turnPoints":100,"type":"kept"}],"input":{"dice":[1]},"match":"01a2aca4-8153-734f-b59b-329a6953aab9","move":"keep","prev":"e097c5c9c06c4fb4ce27cca61094ae2a2af11f4cf0e37501d29f8e7d07af6206","scores":[0,0,0],"seat":0,"seq":6,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 7, '{"at":"2026-12-25T09:59:51.935Z","by":"PLAYER","events":[],"input":{},"match":"01a2aca4-8153-734f-b59b-329a6953aab9","move":"roll","prev":"e3f152ebafcdb1f417fbeebb3f11ab1c003444b4b5d833474e66ba3fec97d6ed","roll":{"dice":[3,6,1,6,6],"link":"a27ff5b7e88e2b0a024d0827c7c4a006faacfcae5c903d81f42f7ce22dca4821","n":2},"scores":[0,0,0],"seat":0,"seq":7,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 8, '{"at":"2026-12-25T09:59:51.942Z","by":"PLAYER","events":[{"points":700,"turnPoints":800,"type":"kept"}],"input":{"dice":[1,6,6,6]},"match":"01a2aca4-8153-734f-b59b-329a6953aab9","move":"keep","prev":"0401459b18f5e7c2b8c5a57acda91683d47aec7c603e4c9b0fc61b12c47a5dbe","scores":[0,0,0],"seat":0,"seq":8,"type":"move"}');
INSERT INTO public."Entry" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', 9, '{"at":"2026-12-25T09:59:51.948Z","by":"PLAYER","events":[{"points":800,"type":"banked"}],"input":{},"match":"01a2aca4-8153-734f-b59b-329a6953aab9","move":"bank","prev":"f60d57be4c1f78f2d0be27bb4d8f4c9b8e501e11e214592ae0630a1adac030ab","scores":[800,0,0],"seat":0,"seq":9,"type":"move"}');


--
-- Data for Name: FairnessShare; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessShare" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', 6, true, '{0,2,1,2,4,1,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', 5, true, '{4,4,3,6,4,3,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', 6, false, '{7,6,4,7,3,9,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', 6, true, '{1,3,1,0,2,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', 5, true, '{1,1,0,0,3,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', 4, false, '{0,0,5,0,0,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', 5, false, '{0,0,0,0,0,1,1,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', 7, false, '{11,7,3,5,3,7,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', 6, true, '{2,1,7,3,2,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', 4, true, '{2,2,0,2,0,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 4, true, '{0,2,2,1,1,0,0,0}');
INSERT INTO public."FairnessShare" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', 17, false, '{6,2,8,2,4,8,0,0}');


--
-- Data for Name: FairnessTotal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."FairnessTotal" VALUES (1, '{34,30,34,28,26,29,1,0}');


--
-- Data for Name: IdempotencyKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'beeaf356-a8ac-4628-b07a-a406483efb7e', 'IcOfun5hgJzHyW0X43fF3dRkVfjBvrIMNlQH0I18qoE', NULL, NULL, NULL, '"01a2aca4-7772-722d-aa67-286ea0b5169e"', '2026-12-25 09:59:49.36+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'a014a794-0248-46af-939e-fd56b44be3dc', 'ZuVMb18BTBalPa6mAp2oxdDadXvhMJApbXvS1QlVNQ8', NULL, NULL, NULL, '"01a2aca4-779e-71f2-a352-4b878537d15e"', '2026-12-25 09:59:49.404+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '0de10671-3450-4e4a-88fa-9d33d46ffc5a', '7XeyIuQgTtXdKclVmEWw2W33JzNwq_q9bBoikEZRjFY', NULL, NULL, NULL, '"01a2aca4-77b9-769b-b359-12f8affb8bfe"', '2026-12-25 09:59:49.429+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '952f7f8d-7edd-4bf1-9bc5-a58ad8817f20', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 0, 0, NULL, '2026-12-25 09:59:49.493+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '38ded7d6-cb21-4e8f-a377-d5ea31ce8116', 'PrQ5K6Gg5uuNjjL0Fl_wcLvi-WEKwPSeJDdCyerZeTM', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 1, 1, NULL, '2026-12-25 09:59:49.512+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '81da9d73-47c1-45cb-b87e-ad471db10c4d', '-Do6XGYGE43VRvVnGwr2EELTN5683XADvq_QGkaEUW8', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 2, 3, NULL, '2026-12-25 09:59:49.526+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '0fd2d373-b30f-4f43-b621-0abfce0991a9', 'cZJVzwpUt84pYkAaPOuLvUv1Usm_UjY_wlPLM3wwuvU', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 4, 4, NULL, '2026-12-25 09:59:49.54+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '9a7a1a5b-e7d8-4d7d-95a4-95a79e61110f', 'C2NlD026e8ZyY5Lsi7-8gDAws10LMXDAIwBWBX3HIpk', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 5, 5, NULL, '2026-12-25 09:59:49.551+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '5d0faddc-c728-471f-9c22-97fe99ed30ee', 'cZJVzwpUt84pYkAaPOuLvUv1Usm_UjY_wlPLM3wwuvU', '01a2aca4-77ec-74b9-adde-1acd27058e3f', 6, 6, NULL, '2026-12-25 09:59:49.559+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'e8160bd1-a3de-4103-ae49-8bce1b1e3c92', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 0, 0, NULL, '2026-12-25 09:59:49.572+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'e8cd3554-6531-4be1-9a37-f6664b75943f', 'D9s8-iDWrduQPdqqfqhPcyisBdeUr20Mn5yPXhSC0qY', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 1, 1, NULL, '2026-12-25 09:59:49.582+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'f8ac5e3b-d8c8-433c-8818-3f89ce7b639b', 'LumMbC3Pe-zGy_TZECpKBrVQS6IZDN4x6zlFohs3KKs', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 2, 3, NULL, '2026-12-25 09:59:49.591+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'f22b19e0-4c0c-4d43-b1a8-8b7fc2b637c6', 'TSwbjK9qlBDtuHqLp9PT5kroOoSeJEFJubC_C_Rn5BU', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 4, 4, NULL, '2026-12-25 09:59:49.6+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '860b9a22-2d8d-47b1-acfd-34b073b6edad', 'TSwbjK9qlBDtuHqLp9PT5kroOoSeJEFJubC_C_Rn5BU', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 5, 5, NULL, '2026-12-25 09:59:49.611+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'da8cdce1-045c-49f9-be43-1ee12bede7e1', 'TSwbjK9qlBDtuHqLp9PT5kroOoSeJEFJubC_C_Rn5BU', '01a2aca4-783d-750c-805b-a1c8e1ca54e9', 6, 6, NULL, '2026-12-25 09:59:49.625+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '2f721cab-067a-4cf9-a33a-e3123cb08ccb', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 0, 0, NULL, '2026-12-25 09:59:49.642+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '257b21e3-195f-4b66-bcd7-78d45163c45d', 'bjCYHm6zegOek7uSZ9LwplDSNl0N9sqYqwv6Kv67bBs', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 1, 1, NULL, '2026-12-25 09:59:49.653+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '57c7c727-3194-49d0-becb-92cb9f64e0c4', 'tk6LL3Fkm5mt7bqUwCwhCmTMQoG6Fg6pOlcYwi0omCA', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 2, 3, NULL, '2026-12-25 09:59:49.666+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'e4a7ec85-a82f-4220-b15f-090afafe824a', 'zsHxUxJCQ33Ksia9NHcRmyDWMyos1bRM9a2ZCsFFWZM', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 4, 4, NULL, '2026-12-25 09:59:49.677+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'd529fc72-7489-4c38-894d-b61a34fe14f5', 'zsHxUxJCQ33Ksia9NHcRmyDWMyos1bRM9a2ZCsFFWZM', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 5, 5, NULL, '2026-12-25 09:59:49.685+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'e0729b7c-7abe-48bb-8fe9-2ac04d6d8333', 'zsHxUxJCQ33Ksia9NHcRmyDWMyos1bRM9a2ZCsFFWZM', '01a2aca4-7887-71d2-98d0-77ad7523e1b6', 6, 6, NULL, '2026-12-25 09:59:49.693+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '3a4fd956-6b27-4bab-89f6-df58e64a14f1', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 0, 0, NULL, '2026-12-25 09:59:49.703+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '389d93d8-600e-40be-b441-0bb150cb4411', 'BG8Y7oV7kon-IaIbD4NaC06iGnCmfE5pR7RDqd-WR_Y', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 1, 1, NULL, '2026-12-25 09:59:49.722+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'a8e32ef7-5a8d-4c32-896b-90cb045ef909', 'fH4UuwBblYme5kjnVB9qlvw4aVnOQc3oZMF957jNPPw', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 2, 3, NULL, '2026-12-25 09:59:49.731+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '36e1724e-6eab-41bc-a2eb-ab4e2dca6947', 'F0mRC6uCz3iFl4yHo-dQiUdbq2k7pVgt5TGk5U9EzuQ', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 4, 4, NULL, '2026-12-25 09:59:49.744+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'bab4c4d2-11c9-4118-b584-62edfb54c047', 'F0mRC6uCz3iFl4yHo-dQiUdbq2k7pVgt5TGk5U9EzuQ', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 5, 5, NULL, '2026-12-25 09:59:49.752+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '27a25463-a9fd-44df-a31b-5499aab7dc20', 'F0mRC6uCz3iFl4yHo-dQiUdbq2k7pVgt5TGk5U9EzuQ', '01a2aca4-78c3-7570-bf82-e03b4398bf31', 6, 6, NULL, '2026-12-25 09:59:49.761+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'd17d9da4-3e90-44f1-8906-7b21c6366173', 'zp73S9m6R5kbsvNx3hFuHqPadVAzHnGuPC-quuRVRaQ', '01a2aca4-7908-753f-8244-b4b3f927a534', 0, 0, NULL, '2026-12-25 09:59:49.771+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '4d5a4e06-5d0b-4722-88e7-ade7ef4ea7c8', 'p3jgPlyQjM22A1yvNyh5MPR3gZeqMlc_7WbLCZJ2FL0', '01a2aca4-7908-753f-8244-b4b3f927a534', 1, 1, NULL, '2026-12-25 09:59:49.781+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '8214d4e4-e979-43b4-8290-09cb305da792', 'JnBcmHWc48QubTnByrQJS8H8JzNNKgYKzdwxbdoI8SM', '01a2aca4-7908-753f-8244-b4b3f927a534', 2, 3, NULL, '2026-12-25 09:59:49.79+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '750131fa-7f30-4808-a792-ceda913dad68', 'shkJR9yHijD5LZc8qGRJ6eLUmYa7nFq-4a-6Mw0sbes', '01a2aca4-7908-753f-8244-b4b3f927a534', 4, 4, NULL, '2026-12-25 09:59:49.799+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '38c9228e-db3b-41e0-a9a7-a1733f922f62', 'shkJR9yHijD5LZc8qGRJ6eLUmYa7nFq-4a-6Mw0sbes', '01a2aca4-7908-753f-8244-b4b3f927a534', 5, 5, NULL, '2026-12-25 09:59:49.806+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'a5010f31-7105-4d0a-b30d-6af98e61b929', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2aca4-7935-7477-a8f1-2f31fee8dcee', 0, 0, NULL, '2026-12-25 09:59:49.816+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'c40fe74e-a8da-4662-ba91-55158d8833ef', 'pmNVxLepjRlaCvFdi2yJVQ4jp3xOC9K_6EhBp4OW4SE', '01a2aca4-7935-7477-a8f1-2f31fee8dcee', 1, 1, NULL, '2026-12-25 09:59:49.824+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '88ee3a06-6524-4731-9584-d9ae27b690f5', 'NvLb3zIrbQk18xVzZwAX4VXHegcVUlcSID5qaM6SVQ0', '01a2aca4-7935-7477-a8f1-2f31fee8dcee', 2, 3, NULL, '2026-12-25 09:59:49.834+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'ae976ff7-fbab-4f4f-aff5-9f4d7d57ae32', 'UwocXjysx8Ff2ylrpImOAlP4tNQS50FhTMpn4DqQ9fs', '01a2aca4-7935-7477-a8f1-2f31fee8dcee', 4, 4, NULL, '2026-12-25 09:59:49.843+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '011462ae-771a-4ec1-a6fb-cbcbca99ae5a', 'cgi-LJz8JqtCZkjeqmz331CErQUMydPBQB070MNlxiU', '01a2aca4-795c-7579-b6aa-4e80f337c2e5', 0, 0, NULL, '2026-12-25 09:59:49.854+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'f89f3e29-c8e9-47f6-92df-1abb7a02979d', '9AVtWhPmYPEHnXn-nNc1I3HqbnB0YJv2lfiv9Eb7EMY', '01a2aca4-795c-7579-b6aa-4e80f337c2e5', 1, 1, NULL, '2026-12-25 09:59:49.871+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '3f3ba864-59a3-4eab-b274-fcdf524d9e37', '7rsyYibYDiSaON25VpJjrhMLdoK--rrdrMFsQwEa91E', '01a2aca4-795c-7579-b6aa-4e80f337c2e5', 2, 3, NULL, '2026-12-25 09:59:49.883+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '90148a4d-aaa7-490e-a93d-da64d0a20bf5', 'Ihzt18CpvzZA87NgAC9--6r82J0z-K9WCWXehBDpr1g', '01a2aca4-795c-7579-b6aa-4e80f337c2e5', 4, 4, NULL, '2026-12-25 09:59:49.896+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'b7f8b146-487f-44d0-a780-fe55203a7bbb', 'DIAdtMs-u1AyA3wjnF8M8x0vkm2kSvbnQx8fmvuH9FE', '01a2aca4-795c-7579-b6aa-4e80f337c2e5', 5, 5, NULL, '2026-12-25 09:59:49.91+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '20ee20ca-a3c2-4376-a094-18bb74ad6c20', 'gp16UXl4sJUw14g9D7qLWzdPJBOzfp6Pc4KplSVcvPw', '01a2aca4-799d-706a-99c3-21cde4520edb', 0, 0, NULL, '2026-12-25 09:59:49.919+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '5eded4d6-e50f-4c79-a5e8-467da52b9b72', 'wl_Ni0c_YcgMlm6OVNFHUCjGUYp0JYOPKcy4FiZzhmA', '01a2aca4-799d-706a-99c3-21cde4520edb', 1, 1, NULL, '2026-12-25 09:59:49.929+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '63dcf51f-f7b4-4617-be87-9d3c1892b834', 'xh-obhUuT-y88RRrtwXAE_t_7zvVXbq9CxFdsVN4T-s', '01a2aca4-799d-706a-99c3-21cde4520edb', 2, 3, NULL, '2026-12-25 09:59:49.937+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '670477eb-e4dc-4b9f-a56c-bcca369caf95', 'wRgKquZXfTTtqNuUkMLbcrrHSTAX3SRCXpAZhB7-ci4', '01a2aca4-799d-706a-99c3-21cde4520edb', 4, 4, NULL, '2026-12-25 09:59:49.946+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '8283909a-a3cf-4097-ba27-3cbd5151d28e', '7l67XRE_ilbpQhNwIMpbsmkH5gQedYUCoBxE-k7C0l4', '01a2aca4-799d-706a-99c3-21cde4520edb', 5, 5, NULL, '2026-12-25 09:59:49.962+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'a8de6bc2-e89b-4cc8-b839-4cfe42995526', 'ORcgObsEw0f1PjEsBR3F-P_0v5SlwXsIV7fe9l-aQu0', '01a2aca4-799d-706a-99c3-21cde4520edb', 6, 6, NULL, '2026-12-25 09:59:49.971+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'c2070085-d588-4551-ada7-3c10e99bb71b', 'pVfJAbJQdWfWWmO0SqhAoVLioxFn2h1BJ8tJIA4pWL8', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 0, 0, NULL, '2026-12-25 09:59:49.981+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'f6abcae8-1b4b-4814-b355-96c4e310d96a', '8-bBBopExUQlZvSJhmh1YlHxXeQMbmE3ucBE8dY9bZg', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 1, 1, NULL, '2026-12-25 09:59:49.991+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '6288c45f-cf5a-4831-9329-48da93001c7d', 'GIUmn47rersBYkbxfjlx3O2aRL6qrM-xrGtH-HNrX2k', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 2, 3, NULL, '2026-12-25 09:59:50.007+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '7385617c-747a-42f7-aaf7-98e7f9efccde', 'yOXd7AssfF-m8uZqPVWVApW_jz_LusmctEKXKCbZZds', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 4, 4, NULL, '2026-12-25 09:59:50.137+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'b55b19e2-7aab-4da4-b861-6ba63f317a8a', 'yOXd7AssfF-m8uZqPVWVApW_jz_LusmctEKXKCbZZds', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 5, 5, NULL, '2026-12-25 09:59:50.151+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '7d2ac5c2-0ef8-4663-8a0e-f32eb3ae4880', 'yOXd7AssfF-m8uZqPVWVApW_jz_LusmctEKXKCbZZds', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 6, 6, NULL, '2026-12-25 09:59:50.167+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '0e2e3da9-9f8c-4015-be24-7d6567a8999e', '-lnK79hwjVDBnACNtJDAngWOEB6QkyI-O6FrjufUliI', '01a2aca4-7aa3-712a-930a-3c01682cbc1f', 0, 0, NULL, '2026-12-25 09:59:50.183+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'cf417833-f8f9-43a7-8e44-5dcef078e1fc', 'F7cmlOO1TiIQUNPzGdkRSn4dkqMV-AXK7_SmWuQBEbc', '01a2aca4-7aa3-712a-930a-3c01682cbc1f', 1, 1, NULL, '2026-12-25 09:59:50.213+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '076b8ea5-e6cf-4f80-a539-cea74bd08b2c', 'XG3Uvh80IF5sL6bIhzmjaD3yYk1v7ULEx_BeaKB9xq8', NULL, NULL, NULL, 'null', '2026-12-25 09:59:50.388+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '503e957b-1902-4e06-b3e2-c36fb024c7f9', 'IIXpsvYiwmH2jvEnKy2N9d8aJq2W5x2WjEcOTsT8nE0', NULL, NULL, NULL, '"01a2aca4-7ba1-71f0-9439-9465b21d4c8f"', '2026-12-25 09:59:50.427+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2a2203f7-6294-4f44-bbe4-16440ba7ce90', '19DFhgcJjpIaJwtSA7rkTLGdYdjFYdRqCytx0ZCoJWw', '01a2aca4-79da-70f5-8ee7-b59850f687b3', 7, 7, NULL, '2026-12-25 09:59:50.471+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'a1194d71-b5ae-4525-ad77-9a4e2a48b126', 'XBR80Vv7AGEXM54oVzPETomBa3ie8PdhwuA0vbKP4o0', NULL, NULL, NULL, '"01a2aca4-7c14-769e-a17b-01c2496c8cea"', '2026-12-25 09:59:50.538+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '48e975ac-5579-4fc3-9923-b70ea333137e', 'qX5k9xGe6Kfxa9WIl_hW9rQEduLGwjjivT94Gomr2ms', NULL, NULL, NULL, '{"id":"01a2aca4-7c25-7587-847b-eaee8bb2ca2c","name":"On paper","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":10000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"PHYSICAL","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"TABLES","rounds":3,"scoring":"PLACEMENT","advancing":1,"tableSize":3,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:59:50.565Z"}', '2026-12-25 09:59:50.567+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '9c812797-c59d-4330-9043-6f695f11011e', 'v2AiPFrhfXsPrkgR2qxoaqrgVRVi47jDzUY7K6UDrFc', NULL, NULL, NULL, '[{"id":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子","formerNames":[],"playerId":null,"guest":false,"seeding":null,"withdrawn":false,"rollOff":null}]', '2026-12-25 09:59:50.597+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'a91f38e5-e325-4c13-80db-b089aedfc08b', '8NEDwuURHrHl2kJGOuOP1hRlwgwLzlug7QZb5z6fr6Q', NULL, NULL, NULL, '{"id":"01a2aca4-7d4a-75e9-a8e8-c469da7d6976","round":1,"label":"1","entrantIds":["01a2aca4-7c41-734d-b0a0-9d89d7d82571","01a2aca4-7c42-70c0-8ed0-2fab267460f3","01a2aca4-7c42-70c0-8ed0-332d0f517e73"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann","score":0,"place":3,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di","score":1000,"place":2,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile","score":2000,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 1 has the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile"},"rankBefore":1,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di"},"rankBefore":1,"rank":2,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子"},"rankBefore":1,"rank":3,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:59:50.9+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '12e69498-31a0-4c4c-82e5-4367e4ac5d43', 'aPqFl22Dhsj52ijvp_KgbAotxGqjBsO2GPvH8QNvQZE', NULL, NULL, NULL, '{"id":"01a2aca4-7d4a-75e9-a8e8-cab19717db5e","round":1,"label":"2","entrantIds":["01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","01a2aca4-7c42-70c0-8ed0-365d19f2a30f"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo","score":50,"place":3,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy","score":1050,"place":2,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子","score":2050,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 2 has the result Bo 50, Cy 1050, 花子 2050."],"standings":[{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子"},"rankBefore":3,"rank":1,"pointsBefore":0,"points":1},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy"},"rankBefore":3,"rank":3,"pointsBefore":0,"points":0.5},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di"},"rankBefore":2,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo"},"rankBefore":3,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann"},"rankBefore":3,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:59:50.924+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7dfa-717d-926e-3d0d882a6f96', 'c1c30ba4-59ab-4a0f-a3e4-60c4b8efb97a', 'PAmf5BYEWa3eLFbSaVgTHHcWSTC5Yq5scn3WPR70sEc', '01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 2, 3, NULL, '2026-12-25 09:59:51.22+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'a9554a3c-d822-40af-a9ec-0eb5efd17aee', 'nDaTf3Hz1pgv4OudC22MG7yr6UYzZmHESMh-OLlD0Z0', '01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 4, 4, NULL, '2026-12-25 09:59:51.227+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '0ad85092-7fac-40d0-9a30-77fba8d51c74', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2aca4-7ebf-7185-9047-2e557ebb7541', 0, 0, NULL, '2026-12-25 09:59:51.235+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '5ce8f21c-2765-4beb-b855-e24211d90297', 'Diu3M3UaziHGyc4h2JACT9lPcq7MOVnXpI4I063GN30', '01a2aca4-7ebf-7185-9047-2e557ebb7541', 1, 1, NULL, '2026-12-25 09:59:51.242+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '1e00538d-d0fc-4fb4-94ef-751e094ae2b3', 'fYlB098O0oQIqT2wF9_Nimc3C6hfh1DyAWDqW89QsYM', '01a2aca4-7ebf-7185-9047-2e557ebb7541', 2, 3, NULL, '2026-12-25 09:59:51.248+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'retry-0', 'mPrxlfgetM62cvjqct7PHXfpLhlN8LeiAIvjsSFajYk', '01a2aca4-7ebf-7185-9047-2e557ebb7541', 4, 4, NULL, '2026-12-25 09:59:51.26+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'fea4dcbc-576e-4e1b-a1b2-3c5fbf603e94', 'XzKPJTlRhwcdpsBhPT53eRKTlfoz-WPC-p5nDdQmHec', '01a2aca4-7aa3-712a-930a-3c01682cbc1f', 2, 3, NULL, '2026-12-25 09:59:50.224+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '4d1725b1-d2b0-46a8-a46d-4e876bedd100', 'htiUQED4YfZ5p7n5v8VaDT_JSvgaozK6h4EHw01iTKk', '01a2aca4-7aa3-712a-930a-3c01682cbc1f', 4, 4, NULL, '2026-12-25 09:59:50.233+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'b5521859-aa5f-40ed-8c74-80961155eb04', 'PivUKvRbXmjvhlw_aeNs5nCSDZtiFXKBVC4G-bseuMk', '01a2aca4-7aa3-712a-930a-3c01682cbc1f', 5, 5, NULL, '2026-12-25 09:59:50.24+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '64816148-6031-4d77-83a6-a0d3155046cc', 'zEfMvzQ_FwEmay0NMJXc5U5JE9IVRevlEbb8_y9574c', '01a2aca4-7ae7-736a-b35a-7fa5fd466555', 0, 0, NULL, '2026-12-25 09:59:50.252+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'cbc7681b-6c55-43f8-9f8c-e85b46ef6e45', '-Xbtk_6aW_75jy96ZxqY5IQErMh04v12Lw6IUJeAnJo', '01a2aca4-7ae7-736a-b35a-7fa5fd466555', 1, 1, NULL, '2026-12-25 09:59:50.261+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '41ff9784-2f7d-496b-95e6-e387a3209aea', 'Yenwba4tetJEqZwloUYRF2s7Yz3eyE7FoftR8vY4uRU', NULL, NULL, NULL, '{"id":"01a2aca4-7b00-731f-8fc9-84f371efe189","name":"Unnamed","role":"REFEREE","publishableKey":null,"createdAt":"2026-12-25T09:59:50.278Z","revokedAt":null}', '2026-12-25 09:59:50.27+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'a1d199f4-7f72-4bca-81e8-493ac540af4f', 'ZdLpC7zBhZCeRMTQrKkoY_gGJiGhFBVa7mYUPG_oTWU', NULL, NULL, NULL, '{"id":"01a2aca4-7b1c-71ca-b51c-4e5b0a90fa93","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-25T09:59:50.302Z","revokedAt":null}', '2026-12-25 09:59:50.299+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '40e087f9-0b2b-4b1e-bdd3-52bd36d9e3d6', 'Ad_6okG4c01kBlixFnb55nmRZZCrhfof4QX7nbIkSW0', NULL, NULL, NULL, '{"id":"01a2aca4-7b1c-71ca-b51c-4e5b0a90fa93","name":"Unnamed","role":"AUDITOR","publishableKey":null,"createdAt":"2026-12-25T09:59:50.302Z","revokedAt":"2026-12-25T09:59:50.324Z"}', '2026-12-25 09:59:50.321+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'dad664e8-e4de-4d59-a1f1-dbfa522af136', '41LO40Fd_AiqHHQCLlogq5U0wrcNy2lozBe6GM9ApGc', NULL, NULL, NULL, '"01a2aca4-7b4a-7427-beb9-9b69888c4e3b"', '2026-12-25 09:59:50.346+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '4e53366d-ad8e-495b-96ef-8abe14085e7d', 'KmYatTIja2lpv7LP1AwIer6n3-NG0ifrcnB6ZTKSQfU', NULL, NULL, NULL, NULL, '2026-12-25 09:59:50.358+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '5a14d64b-76e8-4f0e-b51e-a03756b71bd1', 'DfrU1FA_UJVCbCV0dQFwlqWjL_IlGgVjzLHwc9lzqQE', NULL, NULL, NULL, '{"number":1,"isFinal":false,"tables":[{"id":"01a2aca4-7d4a-75e9-a8e8-c469da7d6976","round":1,"label":"1","entrantIds":["01a2aca4-7c41-734d-b0a0-9d89d7d82571","01a2aca4-7c42-70c0-8ed0-2fab267460f3","01a2aca4-7c42-70c0-8ed0-332d0f517e73"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2aca4-7d4a-75e9-a8e8-cab19717db5e","round":1,"label":"2","entrantIds":["01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","01a2aca4-7c42-70c0-8ed0-365d19f2a30f"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:59:50.862+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'd89bd1de-bb90-447a-a841-2f4456671685', '_DBWh3Oj6lLgS80h9RsMpnQ2FBPelhrIuJdbtmMzjVw', NULL, NULL, NULL, '{"id":"01a2aca4-7d4a-75e9-a8e8-c469da7d6976","round":1,"label":"1","entrantIds":["01a2aca4-7c41-734d-b0a0-9d89d7d82571","01a2aca4-7c42-70c0-8ed0-2fab267460f3","01a2aca4-7c42-70c0-8ed0-332d0f517e73"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann","score":100,"place":3,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di","score":1100,"place":2,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile","score":2100,"place":1,"givenPlace":null}],"resultSource":"ORGANISER","changes":{"summary":["Round 1, table 1 has the result Ann 100, Di 1100, Émile 2100; it had the result Ann 0, Di 1000, Émile 2000."],"standings":[{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile"},"rankBefore":2,"rank":1,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子"},"rankBefore":1,"rank":2,"pointsBefore":1,"points":1},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di"},"rankBefore":4,"rank":3,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy"},"rankBefore":3,"rank":4,"pointsBefore":0.5,"points":0.5},{"entrant":{"id":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann"},"rankBefore":6,"rank":5,"pointsBefore":0,"points":0},{"entrant":{"id":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo"},"rankBefore":5,"rank":6,"pointsBefore":0,"points":0}],"laterRounds":[]}}', '2026-12-25 09:59:50.943+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'b06be231-a362-4ddd-8cf7-160417d0b22c', 'DfrU1FA_UJVCbCV0dQFwlqWjL_IlGgVjzLHwc9lzqQE', NULL, NULL, NULL, '{"number":2,"isFinal":false,"tables":[{"id":"01a2aca4-7dd3-733f-94c0-9abb359e30d8","round":2,"label":"1","entrantIds":["01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","01a2aca4-7c42-70c0-8ed0-365d19f2a30f","01a2aca4-7c41-734d-b0a0-9d89d7d82571"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7","name":"Cy","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-365d19f2a30f","name":"花子","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c41-734d-b0a0-9d89d7d82571","name":"Ann","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2aca4-7dd4-722f-ae76-bcd54ce62c3a","round":2,"label":"2","entrantIds":["01a2aca4-7c42-70c0-8ed0-2fab267460f3","01a2aca4-7c42-70c0-8ed0-332d0f517e73","01a2aca4-7c42-70c0-8ed0-2788ed1b6fca"],"matchId":null,"seats":[{"entrantId":"01a2aca4-7c42-70c0-8ed0-2fab267460f3","name":"Di","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-332d0f517e73","name":"Émile","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7c42-70c0-8ed0-2788ed1b6fca","name":"Bo","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:59:50.999+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'df7d6cea-76fc-4466-9421-1a9f783574e5', 'QgXphkddztri_jImD2a-1bA8nJvzQYSVljHnCctNT4o', NULL, NULL, NULL, '{"id":"01a2aca4-7ded-7793-b211-c5c486256c64","name":"Online","status":"REGISTERING","isClosed":false,"game":"greedy","preset":null,"options":{"target":1000,"inherit":true,"nothing":0,"straight":0,"multiples":"LINEAR","threeOnes":1000,"mustExceed":true,"threePairs":0,"twoTriples":0,"fourAndPair":0,"turnMinimum":300,"threeZilches":"LOSE_500","openingMinimum":0,"shortStraights":false},"diceSource":"SERVER","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"KNOCKOUT","rounds":null,"scoring":"PLACEMENT","advancing":1,"tableSize":2,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:59:51.021Z"}', '2026-12-25 09:59:51.023+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '61afff2c-bf32-4bc8-af87-79004bd71026', 'Ja9SX7wWpIreTtPjvjoDiiQFqvZZKeXCUMnNpntIQw0', NULL, NULL, NULL, '"01a2aca4-7dfa-717d-926e-3d0d882a6f96"', '2026-12-25 09:59:51.033+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'adcd1971-5e7b-4eaf-a40d-0db7b6368ff4', 'Nmft4P7SyXoAVS_Ta0t6nQssCuCM22JTCMjyJ1t2L0M', NULL, NULL, NULL, '"01a2aca4-7e05-744d-8999-2385330e22c1"', '2026-12-25 09:59:51.045+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '39c7bda5-18dc-4db6-870f-f99caecce0e5', '3tU0WH4F88iOIj5O27HZR62F2aZ4bahY2WP8iNZMhnA', NULL, NULL, NULL, '[{"id":"01a2aca4-7e15-70f8-837b-1f0f25795777","name":"Zoë","formerNames":[],"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7e15-70f8-837b-221a37f7a039","name":"O’Brien","formerNames":[],"playerId":"01a2aca4-779e-71f2-a352-4b878537d15e","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7e15-70f8-837b-25e1a288636c","name":"Gus","formerNames":[],"playerId":"01a2aca4-7dfa-717d-926e-3d0d882a6f96","guest":false,"seeding":null,"withdrawn":false,"rollOff":null},{"id":"01a2aca4-7e15-70f8-837b-2b7b840d8302","name":"Hal","formerNames":[],"playerId":"01a2aca4-7e05-744d-8999-2385330e22c1","guest":false,"seeding":null,"withdrawn":false,"rollOff":null}]', '2026-12-25 09:59:51.063+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '4c6b9a1c-8c7f-4c34-9a6d-1c9e776c95b6', '7SchaaDaM_6YdGRgV1Y13vhDG7WHDOKSXCroPugK8aI', NULL, NULL, NULL, '{"number":1,"isFinal":false,"tables":[{"id":"01a2aca4-7e26-72a3-b5d9-43b0bc55ca4e","round":1,"label":"1","entrantIds":["01a2aca4-7e15-70f8-837b-1f0f25795777","01a2aca4-7e15-70f8-837b-2b7b840d8302"],"matchId":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","seats":[{"entrantId":"01a2aca4-7e15-70f8-837b-1f0f25795777","name":"Zoë","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7e15-70f8-837b-2b7b840d8302","name":"Hal","score":null,"place":null,"givenPlace":null}],"resultSource":null},{"id":"01a2aca4-7e26-72a3-b5d9-4506f6a313d7","round":1,"label":"2","entrantIds":["01a2aca4-7e15-70f8-837b-221a37f7a039","01a2aca4-7e15-70f8-837b-25e1a288636c"],"matchId":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","seats":[{"entrantId":"01a2aca4-7e15-70f8-837b-221a37f7a039","name":"O’Brien","score":null,"place":null,"givenPlace":null},{"entrantId":"01a2aca4-7e15-70f8-837b-25e1a288636c","name":"Gus","score":null,"place":null,"givenPlace":null}],"resultSource":null}],"byes":[]}', '2026-12-25 09:59:51.086+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '253683d5-3869-44df-9c17-f2bf1f37e445', 'PucTYbfKTxAfaTCL78L9i6ATzTwv60zdhHm1eZpoOpA', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 1, 1, NULL, '2026-12-25 09:59:51.104+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '788c1965-e049-4ee2-a212-cb0bab24baaa', 'sIuVGQ6Av3Fu2x9MVtggdujOqTSQN5-2lwWJufEvwcs', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 2, 3, NULL, '2026-12-25 09:59:51.111+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'a3a65386-f45a-417b-a48e-82878a1335a5', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 4, 4, NULL, '2026-12-25 09:59:51.116+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '2013c27d-e0d2-42cf-a4af-8d8858aadd3d', 'yrKOGZt8SP2CKkBb3TwHKwO7-Xhx7sxgM-gRqLJ2DAc', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 5, 5, NULL, '2026-12-25 09:59:51.121+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '9799373c-aec7-4f38-95c7-4189f41a5bbc', 'j3WHXIrPFoC2GusKG4uqufaYD5APK-5rHVZdovyWgZs', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 6, 6, NULL, '2026-12-25 09:59:51.127+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '61be3f3f-51c6-45ee-be84-480fb533f6a8', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 7, 7, NULL, '2026-12-25 09:59:51.134+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '8fd943d6-dd7b-49e1-bf9d-cbef1d9bce37', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 8, 8, NULL, '2026-12-25 09:59:51.141+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '419c9596-5cce-4b12-9b63-388e98c8e0da', 'eaEABtQk2J1eS8Z019Np4QQRVnkI4N9SYCL5JllOCNk', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 9, 9, NULL, '2026-12-25 09:59:51.147+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '0a11602d-2ac4-485c-948e-666d76aa8dbd', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 10, 10, NULL, '2026-12-25 09:59:51.152+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '86732a6f-1bd3-4865-9175-f90c416791ba', 'uPe0uH4i5BCIeDpGLlPcAz5jpo1cQ7DhAcL3HrHAoWY', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 11, 11, NULL, '2026-12-25 09:59:51.157+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '13a15aed-4151-46c1-b241-52eb721b283d', 'j3WHXIrPFoC2GusKG4uqufaYD5APK-5rHVZdovyWgZs', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 12, 12, NULL, '2026-12-25 09:59:51.166+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', 'd15815cf-7e1f-45f6-abe4-b00cbc19f512', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 13, 13, NULL, '2026-12-25 09:59:51.174+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '62884c88-31a3-48b3-9080-f355ead0b55b', 'ot0v_rGadJuErNmas2KFy4Op36_719oZozBxRJtJaCI', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 14, 14, NULL, '2026-12-25 09:59:51.183+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '0d82a434-c7e8-4748-abf8-2b9082c7935c', 'EitfffHrZvPd8_2hbRuzS-dhqOji5sen4sWkHk3jphU', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 15, 15, NULL, '2026-12-25 09:59:51.19+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '8d04b5be-e035-4bd7-a38b-ff0eed74a3f3', 'xUfDCphVYVRknB26TBRe1KSJPC12YKq3wGw8T4egI9Y', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 16, 16, NULL, '2026-12-25 09:59:51.195+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', 'b40a6264-20ff-40c9-a0b1-eb225175731f', 'j3WHXIrPFoC2GusKG4uqufaYD5APK-5rHVZdovyWgZs', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', 17, 17, NULL, '2026-12-25 09:59:51.2+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '2093bb73-9b8e-4b57-a12b-19216265c18f', 'Stm35X9VG1UQ1QF3xVGPIk5vQkSq55xqKw8hfF4Qlx8', '01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', 1, 1, NULL, '2026-12-25 09:59:51.21+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'retry-1', 'HGQuqegxERoxyiBpG0Lx4IeBEm-64Oi0bRjl5ZAsvg0', NULL, NULL, NULL, '{"id":"01a2aca4-7ee0-73b1-90d2-c9df7acd85e6","name":"Registering","status":"REGISTERING","isClosed":false,"game":"slam","preset":null,"options":{"ante":0,"bigNumber":false,"fewerDice":false,"overshoot":"END_TURN","pairPoints":5,"otherTriples":false},"diceSource":"SERVER","visibility":"PRIVATE","lives":3,"bestOf":null,"format":"SWISS","rounds":null,"scoring":"PLACEMENT","advancing":1,"tableSize":2,"tieBreaks":["TOTAL_SCORE","WINS"],"placePoints":null,"moveSeconds":null,"joinSeconds":null,"version":0,"createdAt":"2026-12-25T09:59:51.264Z"}', '2026-12-25 09:59:51.266+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', 'f7e247b9-f4ba-4e28-90f3-fa7806295bed', 'ZAnlbsPcgLHqM72TgQVySHctFMeZfpOWCM2XKZXuf3I', NULL, NULL, NULL, '"01a2aca4-80d6-76e9-a7a6-74759bbd05ab"', '2026-12-25 09:59:51.765+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-76da-74d7-8a67-0db982f6f4d9', '77b9e6a9-8210-4a80-9274-6dd8bd3aa1fc', 'Q7YBmMd8qzCQcW481SG-wO6kdxDIrZzLxsNOhH3Fadc', NULL, NULL, NULL, '"01a2aca4-80e1-7243-aefc-e9dbf3a9edba"', '2026-12-25 09:59:51.776+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '48fc1305-13c4-4100-abeb-19a744918baf', '_gDTnjMrC6Oc4IqxvQ8lHEgrtLebOKcWpcQQFsrCHMY', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 0, 0, NULL, '2026-12-25 09:59:51.789+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'b38c2a07-0294-4357-af5b-08727914ba78', '6CWiArQjsbfV-m5FQM7RZ-ObVxl457F53rcsFFOi6e4', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 1, 1, NULL, '2026-12-25 09:59:51.804+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '7119bd02-eef2-47bc-bc39-16f822cf0b20', 'tqzhtvRd2kDz3tK7KptmYB_jJ6Vh4uiQrAPkOhc9GOM', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 2, 3, NULL, '2026-12-25 09:59:51.814+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '6795f58f-87a2-46dc-bc4d-6c64e7b0981c', 'XuqC7c4Gami181_pKCVWHBrMxWXPtI4TFp4oVLuuVtI', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 4, 4, NULL, '2026-12-25 09:59:51.821+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'bfdcadee-f84c-4fb5-8eda-988a738737ee', 'XuqC7c4Gami181_pKCVWHBrMxWXPtI4TFp4oVLuuVtI', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 5, 5, NULL, '2026-12-25 09:59:51.828+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '0c544bef-426a-47a7-9d4e-48c79f189932', 'XuqC7c4Gami181_pKCVWHBrMxWXPtI4TFp4oVLuuVtI', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 6, 6, NULL, '2026-12-25 09:59:51.834+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '3f4f0083-97b2-4bad-a4bc-afa70f816f6a', 'XuqC7c4Gami181_pKCVWHBrMxWXPtI4TFp4oVLuuVtI', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 7, 7, NULL, '2026-12-25 09:59:51.841+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '294087f7-5d9e-4c37-81e5-f01b57b0cd52', 'XuqC7c4Gami181_pKCVWHBrMxWXPtI4TFp4oVLuuVtI', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 8, 8, NULL, '2026-12-25 09:59:51.848+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '1d96c1e4-209d-47f5-a524-56755f7d7e77', 'pCTwGI5qyaHdQfWEp7hHQWdgAAR9Zu1AiEKZteO-_FU', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', 9, 9, NULL, '2026-12-25 09:59:51.856+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '05d53632-dbc9-42dd-ba90-ebb8f8af72a4', '_dvt1QYs5oM9-RD3oi2xBMu-QgEWVSLCOTESD5T3pVs', '01a2aca4-8136-76ce-9a79-c30690996f7a', 0, 0, NULL, '2026-12-25 09:59:51.864+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'f61074ec-3956-4866-9ecf-0bba57c152bb', 'hrOU-lkaxwbEboDPk3-QPhiq_IF5g5eUd4lvBvCUYuk', '01a2aca4-8136-76ce-9a79-c30690996f7a', 1, 1, NULL, '2026-12-25 09:59:51.872+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '8b9da6c7-7827-4a08-aa90-81edb609d484', 'ZBTgpNSaRMCq5p2QNe9K4w4c0KU2HruiWXYPqPg3fyg', '01a2aca4-8136-76ce-9a79-c30690996f7a', 2, 3, NULL, '2026-12-25 09:59:51.879+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '6bf54ac1-b052-4dd2-a4ea-1d925505d451', 'mWAw2OC0DZSXTVCTXysofQDEZ4Xq2-LPSaxjTKvCNyA', '01a2aca4-8136-76ce-9a79-c30690996f7a', 4, 4, NULL, '2026-12-25 09:59:51.886+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '07c70932-053e-4659-9e5e-064d05082443', 'QpBZ_aj_pWTSevhn0xW_ezp26n_KHPZM4Yao8VCZ-N8', '01a2aca4-8153-734f-b59b-329a6953aab9', 0, 0, NULL, '2026-12-25 09:59:51.896+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '0b40e93a-7772-4d19-a457-83eb5fd219a9', '7ch9F3eK7fW511bmjXA5N3m68gl_KwXkYVJ2aBHzEnI', '01a2aca4-8153-734f-b59b-329a6953aab9', 1, 1, NULL, '2026-12-25 09:59:51.903+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '7b2c2141-52f9-4f12-b3f0-c17856b76ff4', 'FCIKFlQVYI5vTQLJtHSrgl_mpgNGoxCDmjGNrOYgfL4', '01a2aca4-8153-734f-b59b-329a6953aab9', 2, 2, NULL, '2026-12-25 09:59:51.911+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '629e13a8-f7ac-4310-9b0d-ad253926965a', 'c1PP_FSS89oF5L9QVYPGfOgyhUbUNmy7iLLD5-Qzl7U', '01a2aca4-8153-734f-b59b-329a6953aab9', 3, 4, NULL, '2026-12-25 09:59:51.918+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'b0941ec3-0b7d-415d-b1c8-ffd826648654', 'uSFjqaP5axJ_xnwyH51CxwiTpbDVS-3ncxdkFiaRb84', '01a2aca4-8153-734f-b59b-329a6953aab9', 5, 5, NULL, '2026-12-25 09:59:51.925+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'efb90e7f-ba9e-4bf9-b46f-e2972b33f9a5', 'eyFUVMWDKZ6Ui4Nbs-DtPm71nazjSKSHuMpRRM3IpQk', '01a2aca4-8153-734f-b59b-329a6953aab9', 6, 6, NULL, '2026-12-25 09:59:51.931+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'ada6e415-190f-45b8-b3d7-3154138db6b4', 'uSFjqaP5axJ_xnwyH51CxwiTpbDVS-3ncxdkFiaRb84', '01a2aca4-8153-734f-b59b-329a6953aab9', 7, 7, NULL, '2026-12-25 09:59:51.937+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'e037b431-5f5b-414d-8ef4-1a98262ce263', 't5MUZeNf6nAYFc-HVuGrjGNHzA89-RghXCMWbQ7JjSM', '01a2aca4-8153-734f-b59b-329a6953aab9', 8, 8, NULL, '2026-12-25 09:59:51.943+00');
INSERT INTO public."IdempotencyKey" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '25fdd399-c4d3-4b2d-bcc9-def96f5c962f', 'EKJlMsr6LbVhA2JaDQRMLkb4vo8u2aKmOlymcGTZRV8', '01a2aca4-8153-734f-b59b-329a6953aab9', 9, 9, NULL, '2026-12-25 09:59:51.95+00');


--
-- Data for Name: Match; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Match" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'gIBAUBe5URwYi1oT', '9210051dd8a98a0580ae6bb52fe630f3', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.488+00', 'PLAYING', 6, 'f6766c797e1494ec8b9deed42af019a08cfecc62354ec5a60836fd7fbaedd175', NULL, '{"id":"01a2aca4-77ec-74b9-adde-1acd27058e3f","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"5e3706ebd4377431c8ef119967e8d80702446335fce828befb2f32210669de90","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,2,1,2,4,1]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"2c8476178713db115ba9858f47101d439e5329ae67bf4d4e21fc5b3c5d71b117","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[5,2,5,4],"kept":[5,5],"diceLeft":4,"turnPoints":100,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:59:49.557Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"f6766c797e1494ec8b9deed42af019a08cfecc62354ec5a60836fd7fbaedd175","at":"2026-12-25T09:59:49.557Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'ship-captain-crew', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, '0ib5QAb97ln-nBu3', '6aa911dd75fc1156f19baff253451202', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.57+00', 'PLAYING', 6, '6bff8de2f0ef7d534dc1a0bc492609072fe60f0c8f6f6a9481352853a4a2081f', NULL, '{"id":"01a2aca4-783d-750c-805b-a1c8e1ca54e9","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"53393de11c3b15f9f6abc77b6ae547fa5ce1d0d2f1245fbd98c5c71a1c918b26","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,1,7,3,2,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"0cad31fc68ff5557a05f4f624ec7fd5409042991837e0fe648db0b763a21f691","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,-1],"places":[null,null],"ending":null,"state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[],"dice":[3,3,4,3,1],"cargo":null}],"lastRound":null,"potsWon":0,"chips":[-1,-1],"pot":2,"paidIn":[1,1]}},"waitingSince":"2026-12-25T09:59:49.623Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"6bff8de2f0ef7d534dc1a0bc492609072fe60f0c8f6f6a9481352853a4a2081f","at":"2026-12-25T09:59:49.623Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'slam', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'jfUVV7ubZQZGWSfP', '449f69a16c2fefd5f16a92edd5419480', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.64+00', 'PLAYING', 6, '4c5cd839ded0f8771469c9b20b610661c9ea8261cb30118546628d153cf911de', NULL, '{"id":"01a2aca4-7887-71d2-98d0-77ad7523e1b6","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"412ac0dec8fc88c34d3f73684da8c525bd985cbbc6d083a41bf2c636a66a1341","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,3,1,0,2,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"44902792662ee191b5b08abb213910aa9afde6cf15708ebe1c44f1efbc7ff9a4","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[5,0],"places":[null,null],"ending":null,"state":{"slamNumber":2,"dice":[5,1,5],"rolledBy":0,"turnRolls":0,"hasHit":[true,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:59:49.691Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"4c5cd839ded0f8771469c9b20b610661c9ea8261cb30118546628d153cf911de","at":"2026-12-25T09:59:49.691Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'snake-eyes', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'MkVM5wx8FGJjfKcf', '804448a24901bba177f7c189d05b1694', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.701+00', 'FINISHED', 6, 'a0ea21ac4e72820958298f19e032dbcc709d05d7450b61eb21b5c049a09bf8a6', NULL, '{"id":"01a2aca4-78c3-7570-bf82-e03b4398bf31","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"3e838602a585d57e7afddc9bbaf4dc814d4106ad9c52d82319210e50d92d16e6","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,4,3,5,3,5]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[3,2,1,2,0,4]}],"departed":[],"mix":"0d345c12037a974e61f439387c19fe7b2cb5a06dd07e6953123b0fb2e2045480","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[25,16],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":25,"place":1},{"seats":[1],"throwers":[1],"score":16,"place":2}],"lastThrow":{"seat":0,"inRing":[4,4,4],"outside":[1,3,6]}}},"waitingSince":"2026-12-25T09:59:49.758Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":6,"hash":"a0ea21ac4e72820958298f19e032dbcc709d05d7450b61eb21b5c049a09bf8a6","at":"2026-12-25T09:59:49.758Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'snake-eyes', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'w_V6b7fLM5fT13JP', '9235d26b645e4f2ba205346f453186b2', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.769+00', 'PLAYING', 5, '3ef0dddba1f6fd85000a03393c202743043a5d779569fbced176fcbb6cecc6f3', NULL, '{"id":"01a2aca4-7908-753f-8244-b4b3f927a534","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"5c3d90c640070001a129fce3c81181bb65833b15da309ecbf7d69a7f39b290f7","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,3,2,2,1,2]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,1,1,4,3,1]}],"departed":[],"mix":"ee4452b716b500090e87fb0d94582467a6ffc3de5cfbd31cf0b54686b1bbf89b","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[11,5],"places":[null,null],"ending":null,"state":{"teams":[{"seats":[0],"throwers":[0],"score":11,"place":null},{"seats":[1],"throwers":[1],"score":5,"place":null}],"lastThrow":{"seat":1,"inRing":[1,4],"outside":[2,5,5,5]}}},"waitingSince":"2026-12-25T09:59:49.804Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":5,"hash":"3ef0dddba1f6fd85000a03393c202743043a5d779569fbced176fcbb6cecc6f3","at":"2026-12-25T09:59:49.804Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'whamee', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'dSo8VBtJl1nqk-sm', 'ff939415ed670f8fd86af5465d46ddbf', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.814+00', 'FINISHED', 4, 'c485fd73f414e56493a92732ab5ec123959b8b5ad1a446b7f107e9d078f567d8', NULL, '{"id":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"88cc3edc18b41a4df6b1904a60a2d41a575831b14ef889db9ad20b56d86ddc8b","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,5,0,0,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"80dcf6e9d1cc6dd8913a9c80fe83e7d70d65e6c475b31f1aa66a65da0a15d505","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"CHOOSE","dice":[3,3,3,3,3],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-25T09:59:49.841Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":4,"hash":"c485fd73f414e56493a92732ab5ec123959b8b5ad1a446b7f107e9d078f567d8","at":"2026-12-25T09:59:49.841Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'M4b_QL5cn0Wns0Fd', NULL, NULL, NULL, NULL, NULL, '2026-12-25 09:59:49.917+00', 'PLAYING', 6, '1d25eb67e730bf4ccfdf3900e8f7da61d7026a15670c444a75d4c1facb7e06b8', NULL, '{"id":"01a2aca4-799d-706a-99c3-21cde4520edb","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"PHYSICAL","rollLimit":1024,"commitment":null,"moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":2,"position":{"diceSource":"PHYSICAL","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,1,2,3,5],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:59:49.969Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":6,"hash":"1d25eb67e730bf4ccfdf3900e8f7da61d7026a15670c444a75d4c1facb7e06b8","at":"2026-12-25T09:59:49.969Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'whamee', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'gGs0eQ8HsRJo5AZj', '57593cacec934b35b021d50fdb5a2629', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.853+00', 'PLAYING', 5, 'cf92a091bb121df2e051a40d432b0833d43e8f57c3a46e4cb38c9352b48a6a13', NULL, '{"id":"01a2aca4-795c-7579-b6aa-4e80f337c2e5","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"c78880d692a94e77ee6638683a590ac2e031de4104990f75f352bb73faee33a4","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[1,1,0,0,3,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"9922946fcf2fd2c1d67c10b71bc8b48da82ca523d73cd93d77b4485253360084","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[15,0],"places":[null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"rollsLeft":4,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":15,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-25T09:59:49.907Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":5,"hash":"cf92a091bb121df2e051a40d432b0833d43e8f57c3a46e4cb38c9352b48a6a13","at":"2026-12-25T09:59:49.907Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'slam', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'Nbpq7BLdtqehaceg', 'de36832d9b73fd285d55ceb19b4bead2', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:50.181+00', 'VOID', 5, 'c2a35571beeac27fcadc9de3617f11cb7912eb85293daa033d2c910f8b70a4a4', NULL, '{"id":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"slam","rulesVersion":1,"options":{"otherTriples":false,"fewerDice":false,"bigNumber":false,"ante":0,"pairPoints":5,"overshoot":"END_TURN"},"diceSource":"SERVER","rollLimit":512,"commitment":"81a97574a3b79d65cd82d88e1d82c2eea8190123caf1870b3f7c723613f2304a","moveSeconds":null,"missedTurns":2,"players":null},"status":"VOID","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,1]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"7ece4aa7c6e942a355c3b701ee17853dc09937fcc4557bf1499267705be47602","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"slamNumber":6,"dice":[6],"rolledBy":0,"turnRolls":0,"hasHit":[false,false],"chips":[0,0],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:59:50.231Z","clockPlayingFor":null,"endReason":"VOIDED","amendment":null,"head":{"seq":5,"hash":"c2a35571beeac27fcadc9de3617f11cb7912eb85293daa033d2c910f8b70a4a4","at":"2026-12-25T09:59:50.238Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'snake-eyes', 'PUBLIC', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, NULL, '71f8cc86c2ef3715db887eda6ace572d', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:49.979+00', 'FINISHED', 7, '991e103ea78d2a25d6ac531e99c564c480dd192edea78308567a339d98e38654', NULL, '{"id":"01a2aca4-79da-70f5-8ee7-b59850f687b3","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"snake-eyes","rulesVersion":1,"options":{"target":21,"teams":2,"accuracy":3},"diceSource":"SERVER","rollLimit":672,"commitment":"b0b9486b2867f7e315844a83e228d2912ebe8fa07ab34fd184a168b1ec46d482","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[9,3,2,4,2,4]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[2,4,1,1,1,3]}],"departed":[],"mix":"dcfa29105970f0463086c888651b242d185e705b447b6020e34e30fef4ce8a60","rollsUsed":3,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[26,15],"places":[1,2],"ending":"PLAYED_OUT","state":{"teams":[{"seats":[0],"throwers":[0],"score":26,"place":1},{"seats":[1],"throwers":[1],"score":15,"place":2}],"lastThrow":{"seat":0,"inRing":[6,4,1,5],"outside":[6,1]}}},"waitingSince":"2026-12-25T09:59:50.164Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":{"places":[2,1],"scores":[7,21]},"head":{"seq":7,"hash":"991e103ea78d2a25d6ac531e99c564c480dd192edea78308567a339d98e38654","at":"2026-12-25T09:59:50.469Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7ae7-736a-b35a-7fa5fd466555', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, '92HoYIHRo6Hzn03j', '17e643bcbaddf5d5036cc9d834571881', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:50.25+00', 'LOBBY', 1, 'aab5dae75eef167a1f5631d8d4d0a0c140f069428c8bb21f38296dbe49d51c41', '2026-12-26 09:59:50.259+00', '{"id":"01a2aca4-7ae7-736a-b35a-7fa5fd466555","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"2576deb470438ce3516f0e51992a7b51f4100ec67903678331362a920ed6350c","moveSeconds":null,"missedTurns":2,"players":null},"status":"LOBBY","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":null,"rollsUsed":0,"position":null,"waitingSince":null,"clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":1,"hash":"aab5dae75eef167a1f5631d8d4d0a0c140f069428c8bb21f38296dbe49d51c41","at":"2026-12-25T09:59:50.259Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, '39ab29bdc96127192b8faf233d9b5105', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.08+00', 'FINISHED', 17, 'ac362f4fba34d1fe060fa3587c463b92614fa4b93e2922e4e3869c7f32ceb0aa', NULL, '{"id":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":"01a2aca4-7ded-7793-b211-c5c486256c64","table":"01a2aca4-7e26-72a3-b5d9-43b0bc55ca4e","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"0eefeb782ccff85d63464d3eb5af58d67407de489715277e0244f0ff3c670ebb","moveSeconds":null,"missedTurns":2,"players":["01a2aca4-7772-722d-aa67-286ea0b5169e","01a2aca4-7e05-744d-8999-2385330e22c1"]},"status":"FINISHED","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[4,1,3,1,2,4]},{"player":"01a2aca4-7e05-744d-8999-2385330e22c1","seedHash":"a02938df4b4fa2366e5d822cce3d6146655cb10166da2084bf27d40416c0b939","bot":null,"missed":0,"faces":[2,1,5,1,2,4]}],"departed":[],"mix":"a39c1c3479d89da5473a70b441aabdd49a26a322fb4e278f7cddde720a9dc8a1","rollsUsed":6,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[1100,300],"places":[1,2],"ending":"PLAYED_OUT","state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[true,true],"lastRoundAfter":0}},"waitingSince":"2026-12-25T09:59:51.199Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":17,"hash":"ac362f4fba34d1fe060fa3587c463b92614fa4b93e2922e4e3869c7f32ceb0aa","at":"2026-12-25T09:59:51.199Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', NULL, 2, NULL, false, NULL, 'c856bd8690ec38f44e0ee71b902a0be7', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.083+00', 'PLAYING', 4, '341b3a072259380df48c515340c1f3ed5ad677c14b4d2dedfe9fcd93e4222b05', NULL, '{"id":"01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":"01a2aca4-7ded-7793-b211-c5c486256c64","table":"01a2aca4-7e26-72a3-b5d9-4506f6a313d7","game":"greedy","rulesVersion":1,"options":{"target":1000,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"4252e7ba2c29d0f5ef2dd521f3bf22cf51593d9d5a04ce83e36e3e1ebd6597a1","moveSeconds":null,"missedTurns":2,"players":["01a2aca4-779e-71f2-a352-4b878537d15e","01a2aca4-7dfa-717d-926e-3d0d882a6f96"]},"status":"PLAYING","seats":[{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,2,2,1,1,0]},{"player":"01a2aca4-7dfa-717d-926e-3d0d882a6f96","seedHash":"d6b17905d6c98e39771456326706c6b6faf2da50fd8b3295775983ded4e36c30","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"575b290bddd833991dc165a1ff874f775c7f735e8308cac9d425077feed0e86e","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[4,5,2,3,2,3],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:59:51.225Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"341b3a072259380df48c515340c1f3ed5ad677c14b4d2dedfe9fcd93e4222b05","at":"2026-12-25T09:59:51.225Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', '01a2aca4-7772-722d-aa67-286ea0b5169e', 2, NULL, true, 'kad-gHxFWm9JJXUu', '2696c7e27e1c6270abe71f7f32ba0c76', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.233+00', 'PLAYING', 4, 'a0b81493d247111794bfff33bdf8b95ec86ebe2b5dba2594c91b3f2d957cac77', NULL, '{"id":"01a2aca4-7ebf-7185-9047-2e557ebb7541","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1024,"commitment":"265f44c680730840e0663bf122f4e2daacb6800f42a7fc602414c7bd1606d4b2","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-7772-722d-aa67-286ea0b5169e","seedHash":"947d7ccd3783aa6079f1277687ee7e9bc190fe593e54163641363a0bfbd68b95","bot":null,"missed":0,"faces":[2,2,0,2,0,0]},{"player":"01a2aca4-779e-71f2-a352-4b878537d15e","seedHash":"05a4e3baa7c8bb6723c02ad85a2edb8f5a215549669a27d52cde0337dec68a6f","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"d0867fb4f82069492fb7462bcea4214f08b721d361f5fcb4b34c0baaaf367f3b","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"KEEP","dice":[1,1,2,4,4,2],"kept":[],"diceLeft":6,"turnPoints":0,"offer":null,"zilches":[0,0],"opened":[false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:59:51.258Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"a0b81493d247111794bfff33bdf8b95ec86ebe2b5dba2594c91b3f2d957cac77","at":"2026-12-25T09:59:51.258Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'ship-captain-crew', 'PRIVATE', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 2, NULL, true, 'l9yT19wfFwmr4CrT', 'df971e268ca313556fffbcf748a7249f', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.788+00', 'FINISHED', 9, 'b2b6154f15e319ca9907134ea904b5d029d8869265a59588a9b323345b0cb7bb', NULL, '{"id":"01a2aca4-80eb-7271-93e4-d609bc36fcd4","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"ship-captain-crew","rulesVersion":1,"options":{"ante":1,"starterSetsAnte":false,"pots":1,"missPaysAnte":false,"cargoReroll":"BOTH"},"diceSource":"SERVER","rollLimit":288,"commitment":"24d79b1bf07b3f0c2ee3283be161d0d50520f91dc5b0f8a8fbd4da308d22c66d","moveSeconds":null,"missedTurns":2,"players":null},"status":"FINISHED","seats":[{"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,1,2,1,5,3]},{"player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[2,1,1,1,2,1]}],"departed":[],"mix":"7c3a610cd76708b37de1b0bbd3c6a9e7bdcf7c731b974097b895c0995fa81cc7","rollsUsed":5,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[-1,1],"places":[2,1],"ending":"PLAYED_OUT","state":{"phase":"ROLL","setAside":[],"dice":[],"kept":[],"cargo":null,"rollsLeft":3,"round":1,"starter":0,"ante":1,"turns":[{"seat":0,"setAside":[6,5],"dice":[5,5,3],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[5,3],"cargo":8}],"lastRound":{"turns":[{"seat":0,"setAside":[6,5],"dice":[5,5,3],"cargo":null},{"seat":1,"setAside":[6,5,4],"dice":[5,3],"cargo":8}],"winner":1},"potsWon":1,"chips":[-1,1],"pot":0,"paidIn":[0,0]}},"waitingSince":"2026-12-25T09:59:51.854Z","clockPlayingFor":null,"endReason":"PLAYED_OUT","amendment":null,"head":{"seq":9,"hash":"b2b6154f15e319ca9907134ea904b5d029d8869265a59588a9b323345b0cb7bb","at":"2026-12-25T09:59:51.854Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'whamee', 'PRIVATE', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 2, NULL, true, '_ARxIlCW-QA8PMsV', 'f042ea33234a9ff8b89bcc2f48c5f17b', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.863+00', 'PLAYING', 4, '1565b645f7ad80c2f490ddb52d9afa0d0b79069f6e476c7d1c2a4e46d28733de', '2026-12-25 09:59:53.884+00', '{"id":"01a2aca4-8136-76ce-9a79-c30690996f7a","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"whamee","rulesVersion":1,"options":{"rerolls":3,"instantWin":true,"wrapStraight":true,"fiveCountsAsFour":true,"straightPoints":20,"fullHousePoints":30,"fourOfAKindPoints":40,"whameePoints":60,"firstRollBonus":10},"diceSource":"SERVER","rollLimit":320,"commitment":"02f707c058a298f5998eaa0c96ff60c0a3b3388f04b25ee517cde64419491d07","moveSeconds":2,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[1,0,3,1,0,0]},{"player":"01a2aca4-80e1-7243-aefc-e9dbf3a9edba","seedHash":"12eae9f23d726c49d379f21ca1e7e2101125e1c3ee5c221e4c3b9f071288a661","bot":null,"missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"fe2c0fd925f04a59dcfda101c80175b7c53fe0a8a55e9d890927fd164fad086e","rollsUsed":1,"position":{"diceSource":"SERVER","turnSeat":0,"scores":[0,0],"places":[null,null],"ending":null,"state":{"phase":"CHOOSE","dice":[1,4,3,3,3],"kept":[],"rollsLeft":3,"cards":[{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null},{"ONES":null,"TWOS":null,"THREES":null,"FOURS":null,"FIVES":null,"SIXES":null,"STRAIGHT":null,"FULL_HOUSE":null,"FOUR_OF_A_KIND":null,"WHAMEE":null}]}},"waitingSince":"2026-12-25T09:59:51.884Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":4,"hash":"1565b645f7ad80c2f490ddb52d9afa0d0b79069f6e476c7d1c2a4e46d28733de","at":"2026-12-25T09:59:51.884Z"}}');
INSERT INTO public."Match" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'greedy', 'PRIVATE', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 3, NULL, true, 'FP7Ag1AOovWVPV_W', '200c4c67e9b7974cfa2af6c5dd3e727b', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', NULL, NULL, NULL, '2026-12-25 09:59:51.894+00', 'PLAYING', 9, '69c5b501500c10dfcba44a0a5b6130972b48406afbd36d2cf2e7725905383f45', '2026-12-25 09:59:51.948+00', '{"id":"01a2aca4-8153-734f-b59b-329a6953aab9","setup":{"app":"01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1","tournament":null,"table":null,"game":"greedy","rulesVersion":1,"options":{"target":1500,"mustExceed":true,"turnMinimum":300,"openingMinimum":0,"inherit":true,"threeZilches":"LOSE_500","threeOnes":1000,"multiples":"LINEAR","straight":0,"threePairs":0,"fourAndPair":0,"twoTriples":0,"nothing":0,"shortStraights":false},"diceSource":"SERVER","rollLimit":1536,"commitment":"775e94f3d23f422ee84c8a570965c599afe2aa2cd558cf50cdab1209c1fdf679","moveSeconds":null,"missedTurns":2,"players":null},"status":"PLAYING","seats":[{"player":"01a2aca4-80d6-76e9-a7a6-74759bbd05ab","seedHash":"df42f7b1919a37f6e497cf452fcaa8193723b8755798e4f4802afcb3f83cb55a","bot":null,"missed":0,"faces":[2,1,3,1,0,4]},{"player":"01a2aca4-8165-7683-8981-0dd9dcd7ddc9","seedHash":null,"bot":"CASUAL","missed":0,"faces":[0,0,0,0,0,0]},{"player":"01a2aca4-816c-7401-b751-04cd733c3638","seedHash":null,"bot":"EXPERT","missed":0,"faces":[0,0,0,0,0,0]}],"departed":[],"mix":"36e48e36b7b7f594af37cbfebd685077c4ba40a849345ac4a66dfe02a16973c0","rollsUsed":2,"position":{"diceSource":"SERVER","turnSeat":1,"scores":[800,0,0],"places":[null,null,null],"ending":null,"state":{"phase":"OPEN","dice":[],"kept":[],"diceLeft":6,"turnPoints":0,"offer":{"points":800,"diceLeft":1},"zilches":[0,0,0],"opened":[true,false,false],"lastRoundAfter":null}},"waitingSince":"2026-12-25T09:59:51.948Z","clockPlayingFor":null,"endReason":null,"amendment":null,"head":{"seq":9,"hash":"69c5b501500c10dfcba44a0a5b6130972b48406afbd36d2cf2e7725905383f45","at":"2026-12-25T09:59:51.948Z"}}');


--
-- Data for Name: MatchPlayer; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-77ec-74b9-adde-1acd27058e3f', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-783d-750c-805b-a1c8e1ca54e9', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7887-71d2-98d0-77ad7523e1b6', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-78c3-7570-bf82-e03b4398bf31', '01a2aca4-779e-71f2-a352-4b878537d15e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7908-753f-8244-b4b3f927a534', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7935-7477-a8f1-2f31fee8dcee', '01a2aca4-779e-71f2-a352-4b878537d15e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-795c-7579-b6aa-4e80f337c2e5', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-799d-706a-99c3-21cde4520edb', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7aa3-712a-930a-3c01682cbc1f', '01a2aca4-779e-71f2-a352-4b878537d15e', 'VOID');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7ae7-736a-b35a-7fa5fd466555', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'LOBBY');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-79da-70f5-8ee7-b59850f687b3', '01a2aca4-779e-71f2-a352-4b878537d15e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7e26-72a3-b5d9-48a53047e49c', '01a2aca4-7e05-744d-8999-2385330e22c1', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', '01a2aca4-7dfa-717d-926e-3d0d882a6f96', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', '01a2aca4-7772-722d-aa67-286ea0b5169e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-7ebf-7185-9047-2e557ebb7541', '01a2aca4-779e-71f2-a352-4b878537d15e', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-80eb-7271-93e4-d609bc36fcd4', '01a2aca4-80e1-7243-aefc-e9dbf3a9edba', 'FINISHED');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-8136-76ce-9a79-c30690996f7a', '01a2aca4-80e1-7243-aefc-e9dbf3a9edba', 'PLAYING');
INSERT INTO public."MatchPlayer" VALUES ('01a2aca4-8153-734f-b59b-329a6953aab9', '01a2aca4-80d6-76e9-a7a6-74759bbd05ab', 'PLAYING');


--
-- Data for Name: OutboxEvent; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."OutboxEvent" VALUES (27, 'match.started', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', '{}', 0, '2026-12-25 09:59:51.814+00', '2026-12-25 09:59:51.814+00');
INSERT INTO public."OutboxEvent" VALUES (28, 'match.ended', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-80eb-7271-93e4-d609bc36fcd4', '{}', 0, '2026-12-25 09:59:51.856+00', '2026-12-25 09:59:51.856+00');
INSERT INTO public."OutboxEvent" VALUES (29, 'match.started', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-8136-76ce-9a79-c30690996f7a', '{}', 0, '2026-12-25 09:59:51.879+00', '2026-12-25 09:59:51.879+00');
INSERT INTO public."OutboxEvent" VALUES (30, 'match.started', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', '01a2aca4-8153-734f-b59b-329a6953aab9', '{}', 0, '2026-12-25 09:59:51.918+00', '2026-12-25 09:59:51.918+00');


--
-- Data for Name: Player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Player" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Zoë', 'Zoë', '2026-12-25 09:59:49.359+00', NULL);
INSERT INTO public."Player" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'O’Brien', 'O’Brien', '2026-12-25 09:59:49.403+00', NULL);
INSERT INTO public."Player" VALUES ('01a2aca4-7b4a-7427-beb9-9b69888c4e3b', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Erased player', NULL, '2026-12-25 09:59:50.345+00', '2026-12-25 09:59:50.361+00');
INSERT INTO public."Player" VALUES ('01a2aca4-7dfa-717d-926e-3d0d882a6f96', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Gus', 'Gus', '2026-12-25 09:59:51.031+00', NULL);
INSERT INTO public."Player" VALUES ('01a2aca4-7e05-744d-8999-2385330e22c1', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Hal', 'Hal', '2026-12-25 09:59:51.044+00', NULL);
INSERT INTO public."Player" VALUES ('01a2aca4-80d6-76e9-a7a6-74759bbd05ab', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Ivy', 'Ivy', '2026-12-25 09:59:51.764+00', NULL);
INSERT INTO public."Player" VALUES ('01a2aca4-80e1-7243-aefc-e9dbf3a9edba', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Jo', 'Jo', '2026-12-25 09:59:51.775+00', NULL);


--
-- Data for Name: PlayerRecord; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'whamee', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 1, 1, 0, 27.635389493140497, 8.06590141354368, 3.437685252509457, '{0,0,5,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'whamee', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 1, 0, 0, 22.364610506859503, 8.06590141354368, -1.8330937337715376, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'slam', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'slam', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 0, 0, NULL, 25, 8.333333333333334, 0, '{0,0,0,0,0,0}');
INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-7772-722d-aa67-286ea0b5169e', 'snake-eyes', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 2, 1, 25, 24.588690807367627, 7.82288719288111, 1.1200292287242988, '{13,7,5,9,5,9}');
INSERT INTO public."PlayerRecord" VALUES ('01a2aca4-779e-71f2-a352-4b878537d15e', 'snake-eyes', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 2, 1, 21, 25.411309192632373, 7.82288719288111, 1.9426476139890454, '{5,6,2,3,1,7}');


--
-- Data for Name: ResultVersion; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."ResultVersion" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', '01a2aca4-7d4a-75e9-a8e8-c469da7d6976', 3, '[{"place": null, "score": 0, "entrantId": "01a2aca4-7c41-734d-b0a0-9d89d7d82571"}, {"place": null, "score": 1000, "entrantId": "01a2aca4-7c42-70c0-8ed0-2fab267460f3"}, {"place": null, "score": 2000, "entrantId": "01a2aca4-7c42-70c0-8ed0-332d0f517e73"}]', 'ORGANISER', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.891+00');
INSERT INTO public."ResultVersion" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', '01a2aca4-7d4a-75e9-a8e8-cab19717db5e', 4, '[{"place": null, "score": 50, "entrantId": "01a2aca4-7c42-70c0-8ed0-2788ed1b6fca"}, {"place": null, "score": 1050, "entrantId": "01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7"}, {"place": null, "score": 2050, "entrantId": "01a2aca4-7c42-70c0-8ed0-365d19f2a30f"}]', 'ORGANISER', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.921+00');
INSERT INTO public."ResultVersion" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', '01a2aca4-7d4a-75e9-a8e8-c469da7d6976', 5, '[{"place": null, "score": 100, "entrantId": "01a2aca4-7c41-734d-b0a0-9d89d7d82571"}, {"place": null, "score": 1100, "entrantId": "01a2aca4-7c42-70c0-8ed0-2fab267460f3"}, {"place": null, "score": 2100, "entrantId": "01a2aca4-7c42-70c0-8ed0-332d0f517e73"}]', 'ORGANISER', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.941+00');
INSERT INTO public."ResultVersion" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', '01a2aca4-7e26-72a3-b5d9-43b0bc55ca4e', 3, '[{"place": 1, "score": 1100, "entrantId": "01a2aca4-7e15-70f8-837b-1f0f25795777"}, {"place": 2, "score": 300, "entrantId": "01a2aca4-7e15-70f8-837b-2b7b840d8302"}]', 'MATCH', NULL, '2026-12-25 09:59:51.406+00');


--
-- Data for Name: SigningKey; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."SigningKey" VALUES ('hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', '_VbpUkdjrHxsMZwK8lURsuPV1z0Axy7MCBctrcQBmL4', '2026-12-25 09:59:49.055+00');


--
-- Data for Name: Ticket; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Ticket" VALUES ('f81cd76bde6b56eb188be1a91863f18e1a5213c1f71f528df820328ff522905e', 'cb991f49fb0db717a79fdceb8fbd9ccb5d00bc51955837516daf085763a548f0', '2026-12-26 09:59:50.39+00');


--
-- Data for Name: Tournament; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Tournament" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Online', 'greedy', NULL, '{"target": 1000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "KNOCKOUT", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 3, '2026-12-25 09:59:51.021+00', '2026-12-25 09:59:51.406+00');
INSERT INTO public."Tournament" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'On paper', 'greedy', NULL, '{"target": 10000, "inherit": true, "nothing": 0, "straight": 0, "multiples": "LINEAR", "threeOnes": 1000, "mustExceed": true, "threePairs": 0, "twoTriples": 0, "fourAndPair": 0, "turnMinimum": 300, "threeZilches": "LOSE_500", "openingMinimum": 0, "shortStraights": false}', 'PHYSICAL', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "TABLES", "rounds": 3, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 3, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'PLAYING', 6, '2026-12-25 09:59:50.565+00', '2026-12-25 09:59:50.996+00');
INSERT INTO public."Tournament" VALUES ('01a2aca4-7ee0-73b1-90d2-c9df7acd85e6', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'Registering', 'slam', NULL, '{"ante": 0, "bigNumber": false, "fewerDice": false, "overshoot": "END_TURN", "pairPoints": 5, "otherTriples": false}', 'SERVER', 'PRIVATE', NULL, NULL, '{"lives": 3, "bestOf": null, "format": "SWISS", "rounds": null, "scoring": "PLACEMENT", "advancing": 1, "tableSize": 2, "tieBreaks": ["TOTAL_SCORE", "WINS"], "placePoints": null}', false, 'REGISTERING', 0, '2026-12-25 09:59:51.264+00', '2026-12-25 09:59:51.264+00');


--
-- Data for Name: TournamentChange; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 1, '{"{01a2aca4-7c41-734d-b0a0-9d89d7d82571} was entered.","{01a2aca4-7c42-70c0-8ed0-2788ed1b6fca} was entered.","{01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7} was entered.","{01a2aca4-7c42-70c0-8ed0-2fab267460f3} was entered.","{01a2aca4-7c42-70c0-8ed0-332d0f517e73} was entered.","{01a2aca4-7c42-70c0-8ed0-365d19f2a30f} was entered."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.595+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2aca4-7c41-734d-b0a0-9d89d7d82571}, {01a2aca4-7c42-70c0-8ed0-2fab267460f3}, {01a2aca4-7c42-70c0-8ed0-332d0f517e73}.","Round 1, table 2 seats {01a2aca4-7c42-70c0-8ed0-2788ed1b6fca}, {01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7}, {01a2aca4-7c42-70c0-8ed0-365d19f2a30f}."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.859+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 3, '{"Round 1, table 1 has the result {01a2aca4-7c41-734d-b0a0-9d89d7d82571} 0, {01a2aca4-7c42-70c0-8ed0-2fab267460f3} 1000, {01a2aca4-7c42-70c0-8ed0-332d0f517e73} 2000."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.891+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 4, '{"Round 1, table 2 has the result {01a2aca4-7c42-70c0-8ed0-2788ed1b6fca} 50, {01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7} 1050, {01a2aca4-7c42-70c0-8ed0-365d19f2a30f} 2050."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.921+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 5, '{"Round 1, table 1 has the result {01a2aca4-7c41-734d-b0a0-9d89d7d82571} 100, {01a2aca4-7c42-70c0-8ed0-2fab267460f3} 1100, {01a2aca4-7c42-70c0-8ed0-332d0f517e73} 2100; it had the result {01a2aca4-7c41-734d-b0a0-9d89d7d82571} 0, {01a2aca4-7c42-70c0-8ed0-2fab267460f3} 1000, {01a2aca4-7c42-70c0-8ed0-332d0f517e73} 2000."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.941+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 6, '{"Round 2 was seated.","Round 2, table 1 seats {01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7}, {01a2aca4-7c42-70c0-8ed0-365d19f2a30f}, {01a2aca4-7c41-734d-b0a0-9d89d7d82571}.","Round 2, table 2 seats {01a2aca4-7c42-70c0-8ed0-2fab267460f3}, {01a2aca4-7c42-70c0-8ed0-332d0f517e73}, {01a2aca4-7c42-70c0-8ed0-2788ed1b6fca}."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:50.996+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', 1, '{"{01a2aca4-7e15-70f8-837b-1f0f25795777} was entered.","{01a2aca4-7e15-70f8-837b-221a37f7a039} was entered.","{01a2aca4-7e15-70f8-837b-25e1a288636c} was entered.","{01a2aca4-7e15-70f8-837b-2b7b840d8302} was entered."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:51.061+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', 2, '{"Round 1 was seated.","Round 1, table 1 seats {01a2aca4-7e15-70f8-837b-1f0f25795777}, {01a2aca4-7e15-70f8-837b-2b7b840d8302}.","Round 1, table 2 seats {01a2aca4-7e15-70f8-837b-221a37f7a039}, {01a2aca4-7e15-70f8-837b-25e1a288636c}."}', '01a2aca4-76da-74d7-8a67-0db982f6f4d9', '2026-12-25 09:59:51.079+00');
INSERT INTO public."TournamentChange" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', 3, '{"Round 1, table 1 has the result {01a2aca4-7e15-70f8-837b-1f0f25795777} 1100 (place 1), {01a2aca4-7e15-70f8-837b-2b7b840d8302} 300 (place 2)."}', NULL, '2026-12-25 09:59:51.406+00');


--
-- Data for Name: TournamentRound; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentRound" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 1, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 2, false, '{}');
INSERT INTO public."TournamentRound" VALUES ('01a2aca4-7ded-7793-b211-c5c486256c64', 1, false, '{}');


--
-- Data for Name: TournamentTable; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7d4a-75e9-a8e8-cab19717db5e', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 1, 2, '2', '{01a2aca4-7c42-70c0-8ed0-2788ed1b6fca,01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7,01a2aca4-7c42-70c0-8ed0-365d19f2a30f}', NULL, NULL, '[{"place": null, "score": 50, "entrantId": "01a2aca4-7c42-70c0-8ed0-2788ed1b6fca"}, {"place": null, "score": 1050, "entrantId": "01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7"}, {"place": null, "score": 2050, "entrantId": "01a2aca4-7c42-70c0-8ed0-365d19f2a30f"}]', 'ORGANISER');
INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7d4a-75e9-a8e8-c469da7d6976', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 1, 1, '1', '{01a2aca4-7c41-734d-b0a0-9d89d7d82571,01a2aca4-7c42-70c0-8ed0-2fab267460f3,01a2aca4-7c42-70c0-8ed0-332d0f517e73}', NULL, NULL, '[{"place": null, "score": 100, "entrantId": "01a2aca4-7c41-734d-b0a0-9d89d7d82571"}, {"place": null, "score": 1100, "entrantId": "01a2aca4-7c42-70c0-8ed0-2fab267460f3"}, {"place": null, "score": 2100, "entrantId": "01a2aca4-7c42-70c0-8ed0-332d0f517e73"}]', 'ORGANISER');
INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7dd3-733f-94c0-9abb359e30d8', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 2, 6, '1', '{01a2aca4-7c42-70c0-8ed0-2a355a1fb1d7,01a2aca4-7c42-70c0-8ed0-365d19f2a30f,01a2aca4-7c41-734d-b0a0-9d89d7d82571}', NULL, NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7dd4-722f-ae76-bcd54ce62c3a', '01a2aca4-7c25-7587-847b-eaee8bb2ca2c', 2, 7, '2', '{01a2aca4-7c42-70c0-8ed0-2fab267460f3,01a2aca4-7c42-70c0-8ed0-332d0f517e73,01a2aca4-7c42-70c0-8ed0-2788ed1b6fca}', NULL, NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7e26-72a3-b5d9-4506f6a313d7', '01a2aca4-7ded-7793-b211-c5c486256c64', 1, 9, '2', '{01a2aca4-7e15-70f8-837b-221a37f7a039,01a2aca4-7e15-70f8-837b-25e1a288636c}', '01a2aca4-7e26-72a3-b5d9-4d1ce28e74cb', NULL, NULL, NULL);
INSERT INTO public."TournamentTable" VALUES ('01a2aca4-7e26-72a3-b5d9-43b0bc55ca4e', '01a2aca4-7ded-7793-b211-c5c486256c64', 1, 8, '1', '{01a2aca4-7e15-70f8-837b-1f0f25795777,01a2aca4-7e15-70f8-837b-2b7b840d8302}', '01a2aca4-7e26-72a3-b5d9-48a53047e49c', '{"scores":[1100,300],"places":[1,2]}', '[{"place": 1, "score": 1100, "entrantId": "01a2aca4-7e15-70f8-837b-1f0f25795777"}, {"place": 2, "score": 300, "entrantId": "01a2aca4-7e15-70f8-837b-2b7b840d8302"}]', 'MATCH');


--
-- Data for Name: Webhook; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."Webhook" VALUES ('01a2aca4-77b9-769b-b359-12f8affb8bfe', '01a2aca4-76d6-75c8-ab7e-56c88a1d5ba1', 'http://127.0.0.1:43181/hook', '{match.finished,dispute.opened,dispute.ruled}', 'gRWTmVj5XSd7Z12BGRotDnF55rwQTRjbLo9PpwCdatMRb4AR2vIP4y294mnj9xeYX0pLEsm7rP8jTkZV', 'hcy1UeeFDI7YxmmZ0uR0T_eU0Don-YnFNXEDu-nljCk', '2026-12-25 09:59:49.435+00');


--
-- Data for Name: WebhookDelivery; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7973-76f4-8e39-19008ac8ca8a', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:59:49.761Z","data":{"matchId":"01a2aca4-78c3-7570-bf82-e03b4398bf31","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","score":25,"place":1},{"seat":1,"playerId":"01a2aca4-779e-71f2-a352-4b878537d15e","score":16,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:49.977+00', 200, NULL, '2026-12-25 09:59:49.845+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7a9a-7257-8441-ac1818f3e0d4', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:59:49.843Z","data":{"matchId":"01a2aca4-7935-7477-a8f1-2f31fee8dcee","game":"whamee","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","score":0,"place":1},{"seat":1,"playerId":"01a2aca4-779e-71f2-a352-4b878537d15e","score":0,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:50.364+00', 200, NULL, '2026-12-25 09:59:50.123+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7bc7-73ad-9188-2806fadc87bf', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:59:50.167Z","data":{"matchId":"01a2aca4-79da-70f5-8ee7-b59850f687b3","game":"snake-eyes","tournamentId":null,"status":"FINISHED","seats":[{"seat":0,"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","score":26,"place":1},{"seat":1,"playerId":"01a2aca4-779e-71f2-a352-4b878537d15e","score":15,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:50.62+00', 200, NULL, '2026-12-25 09:59:50.43+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7bc7-73ad-9188-2dc7893db116', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:59:50.240Z","data":{"matchId":"01a2aca4-7aa3-712a-930a-3c01682cbc1f","game":"slam","tournamentId":null,"status":"VOID","seats":[{"seat":0,"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","score":0,"place":null},{"seat":1,"playerId":"01a2aca4-779e-71f2-a352-4b878537d15e","score":0,"place":null}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:50.62+00', 200, NULL, '2026-12-25 09:59:50.43+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7ccd-74cb-a778-9061c155fd99', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-25T09:59:50.438Z","data":{"disputeId":"01a2aca4-7ba1-71f0-9439-9465b21d4c8f","seq":4,"roll":1,"matchId":"01a2aca4-79da-70f5-8ee7-b59850f687b3"}}', 'PENDING', 1, 1, '2026-12-25 09:59:55.915+00', '2026-12-25 09:59:50.882+00', 500, 'the receiver answered 500', '2026-12-25 09:59:50.7+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7cce-7294-a702-af6f75942e7c', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'dispute.ruled', '{"type":"dispute.ruled","timestamp":"2026-12-25T09:59:50.479Z","data":{"disputeId":"01a2aca4-7ba1-71f0-9439-9465b21d4c8f","remedy":"AMEND","matchId":"01a2aca4-79da-70f5-8ee7-b59850f687b3","verdict":"UPHELD"}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:50.882+00', 200, NULL, '2026-12-25 09:59:50.7+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7cce-7294-a702-b168ee937e26', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'dispute.opened', '{"type":"dispute.opened","timestamp":"2026-12-25T09:59:50.552Z","data":{"disputeId":"01a2aca4-7c14-769e-a17b-01c2496c8cea","seq":4,"roll":1,"matchId":"01a2aca4-77ec-74b9-adde-1acd27058e3f"}}', 'PENDING', 1, 1, '2026-12-25 09:59:56.145+00', '2026-12-25 09:59:50.882+00', 500, 'the receiver answered 500', '2026-12-25 09:59:50.7+00');
INSERT INTO public."WebhookDelivery" VALUES ('01a2aca4-7f68-7693-8116-93ab942b0703', '01a2aca4-77b9-769b-b359-12f8affb8bfe', 'match.finished', '{"type":"match.finished","timestamp":"2026-12-25T09:59:51.200Z","data":{"matchId":"01a2aca4-7e26-72a3-b5d9-48a53047e49c","game":"greedy","tournamentId":"01a2aca4-7ded-7793-b211-c5c486256c64","status":"FINISHED","seats":[{"seat":0,"playerId":"01a2aca4-7772-722d-aa67-286ea0b5169e","score":1100,"place":1},{"seat":1,"playerId":"01a2aca4-7e05-744d-8999-2385330e22c1","score":300,"place":2}]}}', 'DELIVERED', 1, 0, NULL, '2026-12-25 09:59:51.646+00', 200, NULL, '2026-12-25 09:59:51.393+00');


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('1ff22154-6b80-42bf-bbba-2f18ecb87cf1', '90a88455e0046df79672441f68be3519d34c654f0660037c874fc2b6a57987db', '2026-12-25 09:59:48.545219+00', '20261225000000_rollbook', NULL, NULL, '2026-12-25 09:59:48.545219+00', 1);


--
-- Name: Entrant_serial_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."Entrant_serial_seq"', 10, true);


--
-- Name: OutboxEvent_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public."OutboxEvent_id_seq"', 30, true);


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


