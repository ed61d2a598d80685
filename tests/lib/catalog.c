/* Finding games by name. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "check.h"

enum { THREADS = 4 };

static void check_spellings(void)
{
    static const char *const spellings[][2] = {
        {"Falcon-Hunter Chess", "falcon-hunter"},
        {"falconhunter + Home Rank", "falcon-hunter+home-rank"},
        {"Querquisite Chess+King\xE2\x80\x99s Leap", "querquisite+kings-leap"},
        {"L\xC3\xB9otuoq\xC3\xAD", "luotuoqi"},
        {"L\xF9otuoq\xED", "luotuoqi"},
        {"Lu\xCC\x80otuoqi\xCC\x81", "luotuoqi"},
        {"pocketknight", "pocket-knight"},
        {"CHESS", "chess"},
        {"From Position", "chess"},
        {"Standard Chess", "chess"},
        {"Chess 960", "chess960"},
        {"Fischerandom", "chess960"},
        {"wild/fr", "chess960"},
        {"wild/5", "chess"},
        {"Odds Chess", "chess"},
        {"Classical", "chess"},
        {"Crazy House", "crazyhouse"},
        {"Camel Chess", "luotuoqi"},
        {"Great One-Way Chess", "decimal-falcon-hunter"},
        {"standard+Royal Leap+roc+LazyCamel", "chess+lazy-camel+roc+royal-leap"},
        {"luotuoqi+mule", "luotuoqi"},
        {"luotuoqi+roc+mule", "luotuoqi+roc"},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        const struct fk_variant *found = variant_named(spellings[i][0]);
        CHECK(strcmp(fk_facts_of(found)->name, spellings[i][1]) == 0 &&
                  found == variant_named(spellings[i][1]),
              "%s is %s", spellings[i][0], fk_facts_of(found)->name);
    }
}

static void check_refusals(void)
{
    static const char *const refusals[][2] = {
        {"", "unknown variant"},
        {"gose", "the nearest is goose"},
        {"goose;duck", "unknown variant"},
        {"wizard", "the nearest is pocket-wizard"},
        {"roc", "as in chess+roc"},
        {"chess+", "must follow each +"},
        {"chess+rok", "the nearest is roc"},
        {"chess+roc+roc", "roc is named twice"},
        {"chess+roc+bishop-camel", "roc and bishop-camel both replace the bishop"},
        {"luotuoqi+mule+lazy-camel", "both replace the knight"},
        {"chess+home-rank", "goes only on falcon-hunter"},
        {"querquisite+roc", "takes only the option kings-leap"},
        {"goose+roc", "they go on chess or luotuoqi"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        struct fk_error error = {0};
        CHECK(!fk_find_variant(shared_catalog(), fk_text_of(refusals[i][0]), &error) &&
                  strstr(error.message, refusals[i][1]),
              "%s: %s", refusals[i][0], error.message);
    }
}

static void check_far_names_get_no_suggestion(void)
{
    static const char *const names[] = {"bughouse", "go", "wild/0", "chess+zebra"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct fk_error error = {0};
        CHECK(!fk_find_variant(shared_catalog(), fk_text_of(names[i]), &error) &&
                  !strstr(error.message, "nearest"),
              "%s: %s", names[i], error.message);
    }
}

static void *find_one_game(void *catalog)
{
    struct fk_error error;
    return (void *)fk_find_variant(catalog, fk_text_of("chess+roc+recapture"), &error);
}

static void check_threads_share_a_game(void)
{
    struct fk_catalog *catalog = fk_catalog_new();
    pthread_t threads[THREADS];
    int started = 0;
    while (started < THREADS && !pthread_create(&threads[started], NULL, find_one_game, catalog))
        started++;
    CHECK(started == THREADS, "only %d threads started", started);
    for (int i = 0; i < started; i++) {
        void *found = NULL;
        pthread_join(threads[i], &found);
        CHECK(found && found == find_one_game(catalog), "a thread got a game of its own");
    }
    fk_catalog_free(catalog);
}

static void check_entries(void)
{
    struct fk_entry entry;
    for (size_t i = 0; fk_catalog_entry(shared_catalog(), i, &entry); i++) {
        char name[80];
        (void)snprintf(name, sizeof name, "%s%s", entry.slot ? "chess+" : "", entry.name);
        CHECK(strcmp(fk_facts_of(variant_named(name))->name, name) == 0 && entry.summary[0], "%s",
              name);
    }
}

int main(void)
{
    check_spellings();
    check_refusals();
    check_far_names_get_no_suggestion();
    check_threads_share_a_game();
    check_entries();
    return check_summary();
}
