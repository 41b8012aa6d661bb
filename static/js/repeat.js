// Follows a hidden link for as long as the page has one: a training run's progress, or a race's next lap.
/* global showInBackground */
{
  let timer = 0;

  const follow = () => {
    clearTimeout(timer);
    const link = document.querySelector("a[data-repeat]");
    if (!(link instanceof HTMLAnchorElement)) return;
    timer = setTimeout(async () => {
      if (!document.hidden) await showInBackground(link.href);
      follow();
    }, Number(link.dataset.repeat));
  };

  document.addEventListener("pageshown", follow);
  follow();
}
