// Shares a file or a text with another app, or else falls back to a download or the clipboard.

/** @param {File} file */
export function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Shares or downloads a file, and returns false if the bowler cancelled.
 * @param {File[]} forms the same file in several formats, in order of preference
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
 * Shares or copies a text, and returns whether the text went to the clipboard.
 * @param {string} text
 * @param {HTMLTextAreaElement} byHand the field in which the text is shown, for copying by hand
 */
export async function shareText(text, byHand) {
  if (navigator.share) {
    await navigator.share({ text }).catch(() => undefined);
    return false;
  }
  byHand.hidden = false;
  byHand.value = text;
  byHand.select();
  // The clipboard API is not available over plain HTTP.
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
