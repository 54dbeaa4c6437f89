// Handing a file or a text to another app where the browser can, and otherwise to its downloads or its clipboard.

/** @param {File} file */
export function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Says whether the file has left the app. It has not if the bowler thought better of it.
 * @param {File[]} forms one file, in the forms to try
 */
export async function shareFile(...forms) {
  const file = forms.find((each) => navigator.canShare?.({ files: [each] }));
  try {
    if (file) await navigator.share({ files: [file] });
    else download(forms[0]);
  } catch (failure) {
    if (failure instanceof DOMException && failure.name === "AbortError") return false;
    download(forms[0]);
  }
  return true;
}

/**
 * Says whether the text went to the clipboard.
 * @param {string} text
 * @param {HTMLTextAreaElement} byHand where it is left to be seen, and copied by hand
 */
export async function shareText(text, byHand) {
  if (navigator.share) {
    await navigator.share({ text }).catch(() => undefined);
    return false;
  }
  byHand.hidden = false;
  byHand.value = text;
  byHand.select();
  // Over plain HTTP there is no clipboard API.
  return document.execCommand("copy");
}

/**
 * @param {string} svg
 * @param {string} name
 */
export async function pictureOf(svg, name) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg.trim()], { type: "image/svg+xml" })) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * 1.5, height: image.height * 1.5 });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new File([await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? "")))], name, { type: "image/png" });
}
