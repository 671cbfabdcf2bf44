#pragma once

#include "server/model/kex-model.h"

/* The connections that are not in yet: `hello`, the password or a browser's code, and bans. */
typedef struct KexAdmission KexAdmission;

/* The guest has had its `welcome`, and there is room for the people in its `hello`. */
typedef void (*KexAdmittedFunc) (KexChannel *channel, JsonObject *hello, gpointer user_data);

KexAdmission *kex_admission_new (KexModel *model, KexAdmittedFunc admitted, gpointer user_data);
/* `bye` is optional. */
void kex_admission_free (KexAdmission *self, JsonObject *bye);

/* `first` is the guest's first message, or NULL if that is still to come. */
void kex_admission_begin (KexAdmission *self, KexChannel *channel, JsonObject *first);
