// The form to submit: templates by language, the language from a file's name, and keys for typing code.
/* eslint-env browser */
"use strict";
{
    const code = document.querySelector("textarea[name=code]");
    const language = document.querySelector("select[name=language]");
    const files = document.querySelector("input[name=files]");
    const keys = document.getElementById("keys");

    if (code instanceof HTMLTextAreaElement && language instanceof HTMLSelectElement && files instanceof HTMLInputElement && keys) {
        const options = [...language.options];
        // Tab indents only once something has been typed, so passing through the form by keyboard is never trapped.
        let typing = false;

        language.addEventListener("change", () => {
            const untouched = code.value.trim() === "" || options.some((option) => option.dataset.template === code.value);
            if (untouched) code.value = language.selectedOptions[0].dataset.template ?? "";
        });

        files.addEventListener("change", () => {
            const extensions = [...(files.files ?? [])].map((file) => file.name.split(".").pop() ?? "");
            const fitting = options.filter((option) => option.dataset.extensions?.split(" ").some((one) => extensions.includes(one)));
            if (fitting.length === 1) fitting[0].selected = true;
            code.readOnly = extensions.length > 0;
        });

        // What was typed outlives a lost session or a failed request, until the tab is closed or its owner signs out.
        const draft = code.dataset.draft ?? "";
        const keep = () => sessionStorage.setItem(draft, JSON.stringify([language.value, code.value]));
        const kept = sessionStorage.getItem(draft);
        if (kept && code.dataset.given !== "true") [language.value, code.value] = JSON.parse(kept);
        language.addEventListener("change", keep);
        code.addEventListener("input", keep);

        code.addEventListener("input", () => (typing = true));
        code.addEventListener("blur", () => (typing = false));
        code.addEventListener("keydown", (event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
                event.preventDefault();
                code.form?.requestSubmit();
            } else if (event.key === "Escape") {
                typing = false;
            } else if (event.key === "Tab" && typing && !event.shiftKey && code.selectionStart === code.selectionEnd) {
                event.preventDefault();
                // Unlike setting the value, this can be undone.
                document.execCommand("insertText", false, "    ");
            }
        });
        keys.textContent = "Ctrl+Enter submits. While you type, Tab indents; Esc and then Tab moves on.";
    }
}
