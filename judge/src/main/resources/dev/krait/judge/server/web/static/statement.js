/* eslint-env browser */
// Sets a statement's mathematics and lets its samples be copied. Without it, formulas show as TeX.
'use strict';
{
  /** @type {{ render: (tex: string, element: Element, options: object) => void } | undefined} */
  const katex = Reflect.get(window, 'katex');
  // Shared, so that what one formula defines holds in the next. MathJax knows these, and KaTeX does not.
  const macros = { '\\mbox': '\\text', '\\textsc': '\\text', '\\label': '\\@firstoftwo{}', '\\ensuremath': '' };
  document.querySelectorAll('.statement .math').forEach((formula) => {
    const tex = formula.textContent ?? '';
    const displayMode = formula.classList.contains('display');
    try {
      katex?.render(tex, formula, { displayMode, macros, globalGroup: true, strict: false, maxSize: 50 });
      // The page's policy ignores a style that is set as an attribute, as KaTeX does for arrows over letters.
      formula.querySelectorAll('svg').forEach((shape) => (shape.style.cssText = shape.getAttribute('style') ?? ''));
    } catch (error) {
      formula.textContent = tex;
      formula.setAttribute('title', String(error));
    }
  });

  /** @type {(sample: Element) => Promise<boolean>} */
  const copy = async (sample) => {
    const text = sample.textContent ?? '';
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Plain http has no navigator.clipboard. If this fails too, the text is left selected for the user to copy.
      getSelection()?.selectAllChildren(sample);
      /** @type {(event: ClipboardEvent) => void} */
      const fill = (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
      };
      document.addEventListener('copy', fill);
      const copied = document.execCommand('copy');
      document.removeEventListener('copy', fill);
      if (copied) {
        getSelection()?.removeAllRanges();
      }
      return copied;
    }
  };

  document.querySelectorAll('.sample figure').forEach((pane) => {
    const button = pane.querySelector('button');
    const sample = pane.querySelector('samp');
    if (button && sample) {
      button.hidden = false;
      button.addEventListener('click', async () => {
        button.textContent = (await copy(sample)) ? 'Copied' : 'Selected';
        setTimeout(() => (button.textContent = 'Copy'), 1500);
      });
    }
  });
}
