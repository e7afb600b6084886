// Puts the Ace editor in the place of each text area with data-file, whose name gives the highlighting. The text area
// still holds the text. After changing its value, name or readOnly, send it a "change" event.
/* eslint-env browser */
"use strict";
{
    const ace = Reflect.get(window, "ace");
    const PLAIN = "plain editor";

    // The site's policy allows no inline styles and no workers.
    ace.config.set("useStrictCSP", true);
    ace.config.set("basePath", "/static/ace-builds/src-min-noconflict");

    /**
     * @param {string} words
     * @param {() => void} action
     */
    const button = (words, action) => {
        const made = Object.assign(document.createElement("button"), {type: "button", className: "button small"});
        made.textContent = words;
        made.addEventListener("click", action);
        return made;
    };

    /** @param {HTMLTextAreaElement} box */
    const enhance = (box) => {
        const label = box.closest("label");
        const place = document.createElement("div");
        const tools = Object.assign(document.createElement("p"), {className: "row tools note"});
        label?.after(place, tools);
        const editor = ace.edit(place, {
            value: box.value,
            useWorker: false,
            showPrintMargin: false,
            showFoldWidgets: false,
            enableKeyboardAccessibility: true,
            textInputAriaLabel: label?.firstChild?.textContent?.trim() || box.dataset.file,
            newLineMode: "unix",
            tabSize: /\.ya?ml$/.test(box.dataset.file ?? "") ? 2 : 4,
            minLines: box.rows,
            maxLines: 40,
        });
        const follow = () => {
            if (editor.getValue() !== box.value) editor.setValue(box.value, -1);
            editor.setReadOnly(box.readOnly);
            editor.session.setMode(ace.require("ace/ext/modelist").getModeForPath(box.dataset.file).mode);
        };
        box.addEventListener("change", follow);
        // Setting a value first empties the editor, which must not reach the text area.
        editor.on("change", () =>
            queueMicrotask(() => {
                box.value = editor.getValue();
                box.dispatchEvent(new Event("input", {bubbles: true}));
            }),
        );
        const send = () => document.getElementById("send")?.click();
        editor.commands.addCommand({name: "send", bindKey: {win: "Ctrl-Enter", mac: "Command-Enter"}, exec: send});
        box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && send());

        const find = button("Find", () => editor.execCommand("find"));
        const keys = Object.assign(document.createElement("span"), {className: "extra"});
        keys.textContent = "Tab indents. Esc and then Tab moves on. Ctrl+Enter sends.";
        /** @param {boolean} plain */
        const show = (plain) => {
            box.hidden = !plain;
            place.hidden = find.hidden = keys.hidden = plain;
            toggle.textContent = plain ? "Use the editor" : "Use a plain box";
            follow();
            editor.resize();
        };
        const toggle = button("", () => {
            localStorage.setItem(PLAIN, String(box.hidden));
            show(box.hidden);
        });
        tools.append(find, toggle, keys);
        show(localStorage.getItem(PLAIN) === "true");
    };

    [...document.querySelectorAll("textarea")].filter((box) => box.dataset.file).forEach(enhance);
}
