// Follows a hidden link for as long as the page has one: a training run's progress, or a race's next lap.
{
  let timer = 0;

  const follow = () => {
    clearTimeout(timer);
    const link = document.querySelector("a[data-repeat]");
    if (!(link instanceof HTMLAnchorElement)) return;
    timer = setTimeout(() => {
      if (!document.hidden) link.click();
      follow();
    }, Number(link.dataset.repeat));
  };

  document.addEventListener("pageshown", follow);
  follow();
}
