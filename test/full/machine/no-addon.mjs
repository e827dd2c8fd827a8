// Loaded into a server: the native package NO_ADDON does not load, as on a platform that it lacks.
const { dlopen } = process;

process.dlopen = (module, path, ...rest) => {
  if (path.includes(process.env.NO_ADDON)) throw new Error('version GLIBC_2.33 not found');
  return dlopen(module, path, ...rest);
};
