// Not a module, so that it runs before the first paint.
try {
  const { dataset } = document.documentElement;
  dataset.theme = JSON.parse(localStorage.getItem(`${dataset.storagePrefix ?? ""}theme`) ?? '""');
} catch {
  // Storage is refused, so the system's theme applies.
}
