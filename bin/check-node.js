// The versions in package.json's `engines` are those that can require() an ES module.
if (!process.features.require_module) {
  console.error(`rollbook: needs Node 20.19+, 22.12+ or 24+, and this is ${process.version}`);
  process.exit(2);
}
