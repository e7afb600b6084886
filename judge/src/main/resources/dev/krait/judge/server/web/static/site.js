// Keeps a page up to date, shows times in the reader's zone, and guards forms. Every page also works without it.
/* eslint-env browser */
"use strict";
{
    /** How far the server's clock is ahead of this one, in milliseconds. */
    let lead = Number(document.body.dataset.now) - Date.now();

    /**
     * Each live part as the server last sent it.
     * @type {Map<string, string>}
     */
    const sent = new Map();

    /** @param {number} value */
    const twoDigits = (value) => String(value).padStart(2, "0");

    /** @param {Date} time */
    const local = (time) => new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 19);

    const showLocalTimes = () => {
        for (const time of document.querySelectorAll("time")) {
            time.title ||= time.textContent ?? "";
            time.textContent = local(new Date(time.dateTime)).replace("T", " ");
        }
    };

    /** @param {Element} part */
    const isBeingEdited = (part) =>
        [...part.querySelectorAll("textarea")].some((box) => box === document.activeElement || box.value !== box.defaultValue) ||
        [...part.querySelectorAll("input")].some((box) => box.checked !== box.defaultChecked);

    /**
     * A part in which someone is writing only gains what is new.
     * @param {Element} part
     * @param {Element} fresh
     */
    const replace = (part, fresh) => {
        const focusable = "a, button, summary";
        const focused = [...part.querySelectorAll(focusable)].findIndex((one) => one === document.activeElement);
        if (isBeingEdited(part)) {
            part.append(...[...fresh.children].filter((child) => child.id && !document.getElementById(child.id)));
            return;
        }
        sent.set(part.id, fresh.innerHTML);
        part.replaceChildren(...fresh.childNodes);
        const again = part.querySelectorAll(focusable)[focused];
        if (again instanceof HTMLElement) again.focus({preventScroll: true});
    };

    /** Fetches the page again. If it names a state, the server answers when there is another. */
    const update = async () => {
        const own = document.body.dataset;
        const address = new URL(own.address ?? "", location.href);
        if (own.after) address.searchParams.set("after", own.after);
        const answer = await fetch(address);
        if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        for (const part of document.querySelectorAll("[data-live]")) {
            const fresh = page.getElementById(part.id);
            if (fresh && fresh.innerHTML !== sent.get(part.id) ) replace(part, fresh);
        }
        document.title = page.title;
        own.after = page.body.dataset.after ?? "";
        own.refresh = page.body.dataset.refresh;
        lead = Number(page.body.dataset.now) - Date.now();
        showLocalTimes();
    };

    /** @param {number} seconds */
    const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

    /** A tab that is out of sight asks for nothing: a browser has only six connections to a server. */
    const keepUpToDate = async () => {
        const own = document.body.dataset;
        while (own.address && (own.after || Number(own.refresh))) {
            await sleep(own.after ? 0 : Number(own.refresh));
            if (document.hidden) {
                await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, {once: true}));
            }
            await update().catch(() => sleep(3));
        }
    };

    const countDown = () => {
        const clock = document.querySelector("[data-until]");
        if (!(clock instanceof HTMLElement)) return;
        const left = Math.max(0, Math.ceil((Number(clock.dataset.until) - Date.now() - lead) / 1000));
        const days = Math.floor(left / 86400);
        const hours = Math.floor(left / 3600) % 24;
        clock.textContent = `${days ? `${days} d ` : ""}${hours}:${twoDigits(Math.floor(left / 60) % 60)}:${twoDigits(left % 60)}`;
        if (left === 0) {
            delete clock.dataset.until;
            sent.delete("clock");
            sleep(Math.random()).then(update).catch(() => undefined);
        }
    };

    /** The form for a contest comes in UTC, and is turned into the reader's zone if that shows the same moment. */
    const offerLocalStart = () => {
        const start = document.querySelector("input[data-instant]");
        const zone = document.querySelector("input[name=zone]");
        if (start instanceof HTMLInputElement && zone instanceof HTMLInputElement) {
            const time = new Date(start.dataset.instant ?? "");
            const untouched = new Date(`${start.value}Z`).getTime() === time.getTime();
            if (untouched && new Date(local(time)).getTime() === time.getTime()) {
                start.value = local(time);
                zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
            }
        }
    };

    // A second click while the first is on its way would cost a contestant a penalty.
    document.addEventListener("submit", (event) => {
        const form = event.target;
        if (!(form instanceof HTMLFormElement)) return;
        const question = form.dataset.confirm;
        if (Date.now() - Number(form.dataset.sent) < 15000 || (question && !confirm(question))) {
            event.preventDefault();
        } else {
            form.dataset.sent = String(Date.now());
            if (form.getAttribute("action") === "/logout") sessionStorage.clear();
        }
    });
    addEventListener("pageshow", () => [...document.forms].forEach((form) => delete form.dataset.sent));

    document.querySelectorAll("[data-live]").forEach((part) => sent.set(part.id, part.innerHTML));
    showLocalTimes();
    offerLocalStart();
    setInterval(countDown, 500);
    keepUpToDate();
}
