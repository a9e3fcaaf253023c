// The build joins this folder's files into loader.js, with main.js last.
const byId = (id) => document.getElementById(id);
const absolute = (path) => new URL(path, location.href).href;
const inSite = (url) => url.replace(absolute("./"), "");
const visit = () => performance.getEntriesByType("navigation")[0];
const root = document.documentElement;
const ignore = () => {};
