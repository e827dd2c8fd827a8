import { resolve } from 'node:path';
import { z } from 'zod';
import { wholeNumber } from '../../core/kit/shapes.js';
import { StartupError } from './errors.js';

const number = (min: number, max: number): z.ZodType<number> =>
  z.preprocess((text) => (/^\d+$/.test(String(text)) ? Number(text) : text), wholeNumber(min, max));

const flag = z.stringbool({ error: 'must be true or false' });

const secret = z.string().min(32, 'must have 32 characters or more');

const masterKeys = z
  .string()
  .regex(/^[0-9a-f]{64}(\s*,\s*[0-9a-f]{64})*$/i, 'must be 64 hex digits, or several with commas')
  .transform((text) => text.split(',').map((hex) => Buffer.from(hex.trim(), 'hex')));

export const settingsShape = z
  .object({
    PORT: number(0, 65_535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must be a postgresql:// URL')
      .optional(),
    ROLLBOOK_LIBPQ_SSL: flag.default(false),
    ROLLBOOK_DATA_DIR: z.string().default('.rollbook'),
    ROLLBOOK_MASTER_KEY: masterKeys.optional(),
    ROLLBOOK_APP_KEY: secret.optional(),
    ROLLBOOK_PAGES_KEY: z.string().optional(),
    ROLLBOOK_METRICS_TOKEN: secret.optional(),
    ROLLBOOK_RATE_LIMIT: number(0, 1_000_000_000).default(6000),
    ROLLBOOK_GUEST_LIMIT: number(0, 1_000_000_000).default(1000),
    ROLLBOOK_TRUST_PROXY: number(0, 16).default(0),
    ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: flag.default(false),
    ROLLBOOK_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    libpqSsl: env.ROLLBOOK_LIBPQ_SSL,
    dataDir: resolve(env.ROLLBOOK_DATA_DIR),
    masterKeys: env.ROLLBOOK_MASTER_KEY,
    appKey: env.ROLLBOOK_APP_KEY,
    pagesKey: env.ROLLBOOK_PAGES_KEY,
    metricsToken: env.ROLLBOOK_METRICS_TOKEN,
    rateLimit: env.ROLLBOOK_RATE_LIMIT,
    guestLimit: env.ROLLBOOK_GUEST_LIMIT,
    trustProxy: env.ROLLBOOK_TRUST_PROXY,
    webhooksAllowPrivate: env.ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE,
    logLevel: env.ROLLBOOK_LOG_LEVEL,
  }));

export type Settings = z.output<typeof settingsShape>;
/** Inject with `@Inject(SETTINGS)`. */
export const SETTINGS = Symbol('Settings');

export type DatabaseSettings = Pick<Settings, 'databaseUrl' | 'libpqSsl' | 'dataDir'>;

/** Each setting as `startServer` takes it: its variable's name in camel case, less `ROLLBOOK_`. */
export type SettingOptions = Partial<Omit<Settings, 'masterKeys'>> & { masterKey?: string };

const VARIABLE_OF = new Map(
  Object.keys(settingsShape.in.shape).map((variable) => {
    const words = variable.replace(/^ROLLBOOK_/, '').toLowerCase();
    return [words.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()), variable];
  }),
);

/** `options` take the place of their variables. */
export function readSettings(env: NodeJS.ProcessEnv, options: SettingOptions = {}): Settings {
  const given = { ...env };
  for (const [name, value] of Object.entries(options)) {
    const variable = VARIABLE_OF.get(name);
    const known = [...VARIABLE_OF.keys()].join(', ');
    if (!variable) throw new StartupError(`there is no setting "${name}" (there are: ${known})`);
    if (value !== undefined) given[variable] = String(value);
  }
  const settings = parse(given);
  if (!settings.databaseUrl || settings.masterKeys) return settings;
  throw new StartupError(
    'ROLLBOOK_MASTER_KEY: is required with DATABASE_URL; make one with: openssl rand -hex 32',
  );
}

/** For a command that neither rolls nor signs, and so needs no master key. */
export function readDatabaseSettings(env: NodeJS.ProcessEnv): DatabaseSettings {
  return parse(env);
}

/** An empty variable counts as unset, as compose files and shells make them. */
function parse(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env).map(([name, text]) => [name, text?.trim() || undefined]);
  const parsed = settingsShape.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new StartupError(faults.join('; '));
}
