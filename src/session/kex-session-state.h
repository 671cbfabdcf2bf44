#pragma once

#include <glib.h>

typedef enum
{
  KEX_SESSION_NEW,
  KEX_SESSION_CONNECTING,
  KEX_SESSION_NEEDS_PASSWORD, /* answer with kex_session_give_password(), or leave */
  KEX_SESSION_NEEDS_TRUST,    /* the server's key has changed: kex_session_trust(), or leave */
  KEX_SESSION_ACTIVE,
  KEX_SESSION_RECONNECTING, /* the connection broke or the host left; the party stays on show */
  KEX_SESSION_ENDED,
} KexSessionState;

/* Every message of this domain is a translated sentence or two, fit to show. */
#define KEX_SESSION_ERROR (kex_session_error_quark ())

typedef enum
{
  KEX_SESSION_ERROR_JOIN, /* bad address, unknown name, refused, no answer, full, version */
  KEX_SESSION_ERROR_PASSWORD,
  KEX_SESSION_ERROR_KEY_CHANGED,
  KEX_SESSION_ERROR_REMOVED, /* or banned */
  KEX_SESSION_ERROR_HOST_QUIT,
  KEX_SESSION_ERROR_BROKEN,
  KEX_SESSION_ERROR_DISPLACED, /* this profile has connected from somewhere else */
  KEX_SESSION_ERROR_SAVE,      /* a saved game cannot be read or written */
} KexSessionError;

GQuark kex_session_error_quark (void);
