// Keeps a page up to date, and shows times in the reader's zone. Every page also works without it.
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
        // Showing an item has marked it as read, but its reader may not have looked yet.
        part.querySelectorAll(".new[id]").forEach((item) => fresh.querySelector(`#${item.id}`)?.classList.add("new"));
        part.replaceChildren(...fresh.childNodes);
        const again = part.querySelectorAll(focusable)[focused];
        if (again instanceof HTMLElement) again.focus({preventScroll: true});
    };

    /** @param {(string | Node)[]} words nothing, once the trouble is over */
    const reportTrouble = (...words) => {
        const banner = document.getElementById("trouble");
        if (banner && banner.textContent !== words.map((word) => (word instanceof Node ? word.textContent : word)).join("")) {
            banner.replaceChildren(...words);
            banner.hidden = words.length === 0;
        }
    };

    /** Fetches the page again. If it names a state, the server answers when there is another. */
    const update = async () => {
        const own = document.body.dataset;
        const address = new URL(own.address ?? "", location.href);
        if (own.after) address.searchParams.set("after", own.after);
        const answer = await fetch(address).catch(() => undefined);
        if (answer?.redirected) {
            const link = Object.assign(document.createElement("a"), {textContent: "Sign in again"});
            link.href = `/login?next=${encodeURIComponent(own.address ?? "/")}`;
            reportTrouble("You are signed out, so this page is not up to date. ", link);
        } else if (!answer?.ok) {
            reportTrouble(answer && answer.status < 500 ? "This page is no longer available." : "The judge does not answer.");
        }
        if (!answer?.ok || answer.redirected) throw new Error("not updated");
        reportTrouble();
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        for (const part of document.querySelectorAll("[data-live]")) {
            const fresh = page.getElementById(part.id);
            if (fresh && fresh.innerHTML !== sent.get(part.id)) replace(part, fresh);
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

    /** A form's times come in UTC, and are turned into the reader's zone if that shows the same moments. */
    const offerLocalZone = () => {
        const zone = document.querySelector("select[name=zone]");
        if (!(zone instanceof HTMLSelectElement) || zone.value !== "UTC" || document.body.dataset.refused === "true") return;
        const own = [...zone.options].find((option) => option.value === Intl.DateTimeFormat().resolvedOptions().timeZone);
        const fields = [...document.querySelectorAll("input")].filter((field) => field.type === "datetime-local" && field.value);
        const times = fields.map((field) => new Date(`${field.value}Z`));
        if (own && times.every((time) => new Date(local(time)).getTime() === time.getTime())) {
            fields.forEach((field, i) => (field.value = field.defaultValue = local(times[i])));
            own.selected = own.defaultSelected = true;
        }
    };

    document.querySelectorAll("[data-live]").forEach((part) => sent.set(part.id, part.innerHTML));
    showLocalTimes();
    offerLocalZone();
    setInterval(countDown, 500);
    keepUpToDate();
}
