/* eslint-env browser */
// Sorts and filters the table of contestants. Without it, the page still shows everything.
'use strict';
{
  const table = /** @type {HTMLTableElement} */ (document.querySelector('.standings'));
  const search = /** @type {HTMLInputElement} */ (document.querySelector('input[type=search]'));
  const headings = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows];
  const names = new Intl.Collator(undefined, { numeric: true });

  /** @type {(one: HTMLElement, other: HTMLElement) => number} */
  const compare = (one, other) =>
    one.dataset.value === undefined
      ? names.compare(one.textContent ?? '', other.textContent ?? '')
      : Number(one.dataset.value) - Number(other.dataset.value) || 0;

  headings.forEach((heading, column) => {
    heading.addEventListener('click', () => {
      // Names start from A, and scores from the best.
      const ascending = heading.ariaSort ? heading.ariaSort === 'descending' : column === 0;
      headings.forEach((other) => other.removeAttribute('aria-sort'));
      heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
      rows.sort((one, other) => (ascending ? 1 : -1) * compare(one.cells[column], other.cells[column]));
      table.tBodies[0].append(...rows);
    });
  });

  /** @type {(text: string | null) => string} */
  const plain = (text) => (text ?? '').normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  search.hidden = false;
  search.addEventListener('input', () => {
    rows.forEach((row) => (row.hidden = !plain(row.cells[0].textContent).includes(plain(search.value))));
  });
}
