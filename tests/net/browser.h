#pragma once

#include <gio/gio.h>

/* A browser's end of one connection on loopback, written without the host's libraries. It reads
 * only when asked to. */
typedef struct
{
  GSocket *socket;
  GString *input;
  gboolean ended;
} Browser;

typedef struct
{
  guint status;
  char *head;
  GString *body;
} Reply;

typedef enum
{
  FRAME_CONTINUATION = 0x0,
  FRAME_TEXT = 0x1,
  FRAME_BINARY = 0x2,
  FRAME_CLOSE = 0x8,
  FRAME_PING = 0x9,
  FRAME_PONG = 0xa,
  FRAME_FINAL = 0x80,
} FrameKind;

#define UPGRADE_HEADERS                                                                            \
  "Connection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\nSec-WebSocket-Version: 13\r\n"         \
  "Sec-WebSocket-Key: S2V4IGluIGEgYnJvd3Nlcg==\r\n"

/* From `source`, if that is not NULL. */
Browser *browser_new (guint16 port, const char *source);
/* The same, and opens the WebSocket. `headers` are whole lines. */
Browser *browser_new_websocket (guint16 port, const char *source, const char *headers);
void browser_free (Browser *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Browser, browser_free)

/* Runs the main loop while it waits. FALSE once the host takes no more. */
gboolean browser_write (Browser *self, const char *bytes, gssize length);
/* Takes what has come, and returns whether the host has hung up. */
gboolean browser_has_ended (Browser *self);

Reply *browser_await_reply (Browser *self, gboolean has_body);
Reply *browser_get (Browser *self, const char *path, const char *headers);
/* NULL if there is none. */
char *reply_dup_header (const Reply *reply, const char *name);
void reply_free (Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reply, reply_free)

gboolean browser_send_frame (Browser *self, guint kind, const char *payload, gssize length);
void browser_send (Browser *self, const char *json);
/* The payload of the next frame, or NULL if no whole one has come. */
GString *browser_take_frame (Browser *self, FrameKind *kind);
/* Skips frames of other kinds. */
GString *browser_await_frame (Browser *self, FrameKind kind);
