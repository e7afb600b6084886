// Keeps what is typed into a form with data-draft, until it is saved, the tab is closed or its owner signs out.
// It also guards every form against a second click.
/* eslint-env browser */
"use strict";
{
    /** @typedef {{fields: [string, string][], sent?: boolean}} Draft */

    const UNKEPT = ["csrf", "owner", "from_page"];
    const LAST_SENT = "last sent";

    /**
     * @param {HTMLFormElement} form
     * @param {string} kind "form", or "code" and the submission that the code came from
     */
    const keyOf = (form, kind) => `${new FormData(form).get("owner")} ${form.getAttribute("action")} ${kind}`;

    /** @param {HTMLFormElement} form */
    const controlsOf = (form) =>
        [...form.elements]
            .filter((one) => one instanceof HTMLInputElement || one instanceof HTMLTextAreaElement || one instanceof HTMLSelectElement)
            .filter((one) => one.name && !UNKEPT.includes(one.name) && one.type !== "file" && one.type !== "password");

    /**
     * @param {HTMLFormElement} form
     * @returns {[string, string][]}
     */
    const fieldsOf = (form) =>
        controlsOf(form)
            .filter((one) => !(one instanceof HTMLInputElement && one.type === "checkbox" && !one.checked))
            .map((one) => [one.name, one.value]);

    /**
     * @param {string} key
     * @returns {Draft | null}
     */
    const load = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null");

    /**
     * @param {HTMLFormElement} form
     * @param {boolean} sent
     */
    const keep = (form, sent) => {
        const kind = form.dataset.draft;
        if (!kind) return;
        const fields = fieldsOf(form);
        sessionStorage.setItem(keyOf(form, kind), JSON.stringify({fields, sent}));
        // Edits to an earlier submission also show on the problem's own page, unless that has unsent work.
        if (kind.startsWith("code ") && load(keyOf(form, "code"))?.sent !== false) {
            sessionStorage.setItem(keyOf(form, "code"), JSON.stringify({fields, sent: true}));
        }
    };

    /**
     * @param {HTMLFormElement} form
     * @param {string} key
     */
    const offerToDiscard = (form, key) => {
        const button = Object.assign(document.createElement("button"), {type: "button", className: "button small"});
        button.textContent = "Discard it";
        button.addEventListener("click", () => {
            sessionStorage.removeItem(key);
            location.reload();
        });
        const note = Object.assign(document.createElement("p"), {className: "why"});
        note.append("This is what you had typed, and it is not saved yet. ", button);
        form.prepend(note);
    };

    /** @param {HTMLFormElement} form */
    const restore = (form) => {
        const key = keyOf(form, form.dataset.draft ?? "");
        const fields = load(key)?.fields;
        if (!fields || JSON.stringify(fields) === JSON.stringify(fieldsOf(form))) return;
        for (const control of controlsOf(form)) {
            const isBox = control instanceof HTMLInputElement && control.type === "checkbox";
            const index = fields.findIndex(([name, value]) => name === control.name && (!isBox || value === control.value));
            const value = index < 0 ? undefined : fields.splice(index, 1)[0][1];
            if (isBox) control.checked = value !== undefined;
            else if (value !== undefined && value !== control.value) {
                control.value = value;
                control.closest("details")?.setAttribute("open", "");
            }
        }
        if (form.dataset.draft === "form") offerToDiscard(form, key);
    };

    for (const type of ["input", "change"]) {
        document.addEventListener(type, (event) => {
            const form = event.target instanceof Element && event.target.closest("form");
            if (form) keep(form, false);
        });
    }

    // A second click while the first is on its way would cost a contestant a penalty.
    document.addEventListener("submit", (event) => {
        const form = event.target;
        if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
        if (Date.now() - Number(form.dataset.sent) < 15000) {
            event.preventDefault();
            return;
        }
        form.dataset.sent = String(Date.now());
        keep(form, true);
        sessionStorage.setItem(LAST_SENT, keyOf(form, "form"));
        if (form.getAttribute("action") === "/logout") sessionStorage.clear();
    });
    addEventListener("pageshow", () => [...document.forms].forEach((form) => delete form.dataset.sent));

    const lastSent = sessionStorage.getItem(LAST_SENT);
    if (lastSent && document.body.dataset.saved === "true") {
        [lastSent, LAST_SENT].forEach((key) => sessionStorage.removeItem(key));
    }
    for (const form of [...document.forms].filter((one) => one.dataset.draft)) {
        // The server has filled a refused form with what was sent, and maybe with a newer stamp.
        if (!document.body.dataset.address && keyOf(form, "form") === lastSent) keep(form, false);
        else restore(form);
    }
}
