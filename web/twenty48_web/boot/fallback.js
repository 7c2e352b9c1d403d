// The last resort, for a browser that cannot even parse the boot script. It must stay ES5.

(function () {
  var trouble = document.getElementById("trouble");
  trouble.getElementsByTagName("button")[0].onclick = function () {
    location.reload();
  };
  if (!window.twenty48) trouble.removeAttribute("hidden");
})();
