package dev.krait.judge.web.api;

/** A member of a collection. Each is a record, whose components are its properties. */
interface Element {
    String id();
}
