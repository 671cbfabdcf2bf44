#pragma once

#include "core/record/kex-record.h"

#include <json-glib/json-glib.h>

/* On 2×2: over after the first, one move short of that after the second. */
#define WON_MATCH "[Size \"2x2\"] [Player1 \"Ada\"] [Player2 \"Grace\"] a1 b1 a1"
#define OPEN_MATCH "[Size \"2x2\"] [Player1 \"Ada\"] [Player2 \"Grace\"] a1 b1"

KexRecord *record_from (const char *text);
/* Played to its end by seeded random moves. */
KexRecord *random_record (const char *game, const char *variant, guint seats, guint32 seed);

/* Single quotes stand for double ones. */
JsonObject *object_from (const char *text);
void assert_object (JsonObject *object, const char *expected);

/* The test's own, under G_TEST_OPTION_ISOLATE_DIRS. */
const char *test_folder (void);
char *dup_contents (const char *folder, const char *name);
void set_contents (const char *folder, const char *name, const char *text);
/* Of the files whose names contain `part`. */
guint count_files (const char *folder, const char *subfolder, const char *part);

/* A GAsyncReadyCallback for a GAsyncResult ** to wait on. */
void keep_result (GObject *source, GAsyncResult *result, gpointer user_data);
/* Collects the messages of an object's `failed` signal. */
GPtrArray *watch_failures (gpointer object);

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *text_ = (text);                                                                    \
    if (text_ == NULL || strstr (text_, (part)) == NULL)                                           \
      g_error ("%s: “%s” lacks “%s”", G_STRLOC, text_ != NULL ? text_ : "NULL", (part));           \
  }                                                                                                \
  G_STMT_END
