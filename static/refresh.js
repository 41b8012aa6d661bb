// Without JavaScript, a live page reloads itself by a <noscript> in its head. A browser that has
// JavaScript but did not run the main script ignores that, so this does it, in the oldest syntax.
(function () {
  if (/\bhas-script\b/.test(document.documentElement.className)) return;
  var noscript = document.querySelector("head noscript");
  var refresh = noscript && /"refresh" content="(\d+)(?:; url=([^"]*))?"/.exec(noscript.textContent || "");
  if (!refresh) return;
  var url = refresh[2];
  setTimeout(function () {
    if (url) location.replace(url);
    else location.reload();
  }, Number(refresh[1]) * 1000);
})();
