/* Goes into each mutated C or C++ file. It includes no header, so the solution's own names and macros keep their
 * meaning. */
#ifndef KRAIT_SITE

extern void *krait_fopen(const char *, const char *) __asm__("fopen");
extern int krait_fscanf(void *, const char *, ...) __asm__("fscanf");
extern int krait_fputs(const char *, void *) __asm__("fputs");
extern int krait_fclose(void *) __asm__("fclose");

enum { KRAIT_UNSEEN, KRAIT_UNCHANGED, KRAIT_MUTATED };

/* By the number of each site's first mutation. */
static char krait_sites[1024];
static int krait_mutant = -1;

/* Runs when a site is first reached. With no mutation chosen, it adds the site's label to the trace. */
__attribute__((noinline, cold)) static int krait_reach(int first, int last, const char *label) {
    void *file = krait_fopen(".krait/mutant", "r");
    if (file) {
        krait_fscanf(file, "%d", &krait_mutant);
    } else if ((file = krait_fopen(".krait/reached", "a"))) {
        krait_fputs(label, file);
    }
    if (file) {
        krait_fclose(file);
    }
    krait_sites[first] = first <= krait_mutant && krait_mutant <= last ? KRAIT_MUTATED : KRAIT_UNCHANGED;
    return krait_sites[first] == KRAIT_MUTATED;
}

/* Whether the chosen mutation is one of a site's. For the other sites, it costs one comparison. */
#define KRAIT_SITE(first, last, label)                                                                                 \
    (__builtin_expect(krait_sites[first] != KRAIT_UNCHANGED, 0) &&                                                     \
     (krait_sites[first] == KRAIT_MUTATED || krait_reach(first, last, label)))

#endif
