// Forked as `serve.mjs PEER [DATABASE_URL]`: serves one peer, and tells its parent the port.
const [name, databaseUrl] = process.argv.slice(2);
const { serve } = await import(`./${name}.mjs`);

process.on('disconnect', () => process.exit());
process.send({ port: await serve(databaseUrl) });
