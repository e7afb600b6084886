// The form to submit: templates by language, the language from a file's name, and Run without leaving the page.
/* eslint-env browser */
"use strict";
{
    const code = document.querySelector("textarea[name=code]");
    const language = document.querySelector("select[name=language]");
    const files = document.querySelector("input[name=files]");
    const reset = document.getElementById("reset");
    const result = document.getElementById("run");

    /** @param {string} words */
    const say = (words) => result?.replaceChildren(Object.assign(document.createElement("p"), {className: "why below", textContent: words}));

    /** @param {HTMLFormElement} form @param {FormData} fields */
    const run = async (form, fields) => {
        say("Running…");
        result?.scrollIntoView({block: "nearest"});
        // The answer comes when the run has ended, or after a while if it has not.
        for (let answer = await fetch(form.action, {method: "POST", body: fields}); ; answer = await fetch(answer.url)) {
            if (answer.redirected && !new URL(answer.url).searchParams.has("run")) return location.assign(answer.url);
            const page = new DOMParser().parseFromString(await answer.text(), "text/html");
            if (!answer.ok) return say(page.querySelector("main [role=alert]")?.textContent ?? answer.statusText);
            if (!page.querySelector("#run [data-waiting]")) {
                result?.replaceChildren(...(page.getElementById("run")?.childNodes ?? []));
                return result?.scrollIntoView({block: "nearest"});
            }
            say("Still waiting: submissions go first.");
        }
    };

    if (code instanceof HTMLTextAreaElement && language instanceof HTMLSelectElement && files instanceof HTMLInputElement && reset) {
        const options = [...language.options];
        const template = () => language.selectedOptions[0]?.dataset.template ?? "";
        const tellEditor = () => {
            code.dataset.file = `a.${language.selectedOptions[0]?.dataset.extensions?.split(" ")[0]}`;
            code.dispatchEvent(new Event("change"));
        };

        language.addEventListener("change", () => {
            if (code.value.trim() === "" || options.some((option) => option.dataset.template === code.value)) code.value = template();
            tellEditor();
        });

        reset.hidden = false;
        reset.addEventListener("click", () => {
            if (code.value === template() || confirm("Replace your code with this language's starting code?")) {
                code.value = template();
                language.dispatchEvent(new Event("change", {bubbles: true}));
            }
        });

        files.addEventListener("change", () => {
            const extensions = [...(files.files ?? [])].map((file) => file.name.split(".").pop() ?? "");
            const fitting = options.filter((option) => option.dataset.extensions?.split(" ").some((one) => extensions.includes(one)));
            if (fitting.length > 0 && !fitting.some((option) => option.selected)) fitting[0].selected = true;
            code.readOnly = extensions.length > 0;
            tellEditor();
        });

        let running = false;
        code.form?.addEventListener("submit", (event) => {
            if (!code.form || event.submitter?.getAttribute("name") !== "run") return;
            event.preventDefault();
            if (running) return;
            running = true;
            run(code.form, new FormData(code.form, event.submitter))
                .catch(() => say("The judge does not answer. Your code is still here."))
                .finally(() => (running = false));
        });
        tellEditor();
    }
}
