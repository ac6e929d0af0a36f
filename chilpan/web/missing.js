// Most hosts answer every wrong address with the first language's 404 page. That page hands over
// to the 404 page of the address's own language, which puts the address back.
{
  const [own, ...others] = JSON.parse(document.currentScript.dataset.homes);
  const { pathname, search, hash } = location;
  const home = others.find((each) => each.startsWith(own) && pathname.startsWith(each));
  if (home && !/\/404(\.html)?$/.test(pathname)) {
    location.replace(`${home}404.html#${pathname}${search}${hash}`);
  } else if (hash.startsWith(`#${own}`)) {
    history.replaceState(null, "", location.origin + hash.slice(1));
  }
}
