#include "ui/boards/kex-sound-player.h"

#include "kex-sounds.h"

#include <gsound.h>

/* The waves of a long chain come faster than this, and would blur into a buzz. */
#define MIN_GAP (75 * G_TIME_SPAN_MILLISECOND)
#define MAX_WAITING 2
#define RETRY_AFTER (30 * G_TIME_SPAN_SECOND)

static const char *const file_names[] = {
  [KEX_SOUND_PLACE] = "place.wav", [KEX_SOUND_EXPLODE] = "explode.wav",
  [KEX_SOUND_BEAM] = "beam.wav",   [KEX_SOUND_YOUR_TURN] = "your-turn.wav",
  [KEX_SOUND_WIN] = "win.wav",
};

struct _KexSoundPlayer
{
  GObject parent_instance;

  gboolean muted;
  gint64 last_played[G_N_ELEMENTS (file_names)];
  /* One thread, of entries of file_names: libcanberra blocks while it talks to the sound server. */
  GThreadPool *worker;

  /* The worker's own. */
  GSoundContext *context;
  gint64 retry_at;
  GHashTable *unpacked;
};

enum
{
  PROP_MUTED = 1,
};

G_DEFINE_FINAL_TYPE (KexSoundPlayer, kex_sound_player, G_TYPE_OBJECT)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GSoundContext, g_object_unref)

static GSoundContext *
open_context (void)
{
  g_autoptr (GSoundContext) context = gsound_context_new (NULL, NULL);

  if (context == NULL)
    return NULL;

  /* Without a sound card, the ALSA driver prints a page of complaints. */
  if (!g_file_test ("/dev/snd", G_FILE_TEST_IS_DIR)
      && !gsound_context_set_driver (context, "pulse", NULL))
    return NULL;

  return gsound_context_open (context, NULL) ? g_steal_pointer (&context) : NULL;
}

/* libcanberra plays only files. Unpacking them works installed, uninstalled and sandboxed alike. */
static char *
unpack (const char *name)
{
  g_autofree char *inside = g_strconcat ("/org/kexgame/Kex/sounds/", name, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "kex", "sounds", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kex_sounds_get_resource (), inside, 0, NULL);

  g_return_val_if_fail (bytes != NULL, NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0
      || !g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                    (gssize) g_bytes_get_size (bytes),
                                    G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
    return NULL;

  return g_steal_pointer (&path);
}

static void
play_in_worker (gpointer name, gpointer data)
{
  KexSoundPlayer *self = data;
  const char *path;

  if (self->context == NULL && g_get_monotonic_time () >= self->retry_at)
    {
      self->retry_at = g_get_monotonic_time () + RETRY_AFTER;
      self->context = open_context ();
    }
  if (self->context == NULL)
    return;

  if (g_hash_table_lookup (self->unpacked, name) == NULL)
    g_hash_table_insert (self->unpacked, name, unpack (name));
  path = g_hash_table_lookup (self->unpacked, name);

  /* Not an "event": those fall silent with the desktop's alert sounds. */
  if (path != NULL
      && !gsound_context_play_simple (self->context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                                      GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    g_hash_table_remove (self->unpacked, name);
}

static void
kex_sound_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MUTED)
    g_value_set_boolean (value, KEX_SOUND_PLAYER (object)->muted);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kex_sound_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MUTED)
    KEX_SOUND_PLAYER (object)->muted = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kex_sound_player_finalize (GObject *object)
{
  KexSoundPlayer *self = KEX_SOUND_PLAYER (object);

  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_clear_object (&self->context);
  g_hash_table_unref (self->unpacked);

  G_OBJECT_CLASS (kex_sound_player_parent_class)->finalize (object);
}

static void
kex_sound_player_class_init (KexSoundPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kex_sound_player_get_property;
  object_class->set_property = kex_sound_player_set_property;
  object_class->finalize = kex_sound_player_finalize;

  g_object_class_install_property (
      object_class, PROP_MUTED,
      g_param_spec_boolean ("muted", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
kex_sound_player_init (KexSoundPlayer *self)
{
  self->worker = g_thread_pool_new (play_in_worker, self, 1, FALSE, NULL);
  self->unpacked = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

KexSoundPlayer *
kex_sound_player_get_default (void)
{
  static KexSoundPlayer *player;

  if (player == NULL)
    player = g_object_new (KEX_TYPE_SOUND_PLAYER, NULL);

  return player;
}

void
kex_sound_player_play (KexSoundPlayer *self, KexSound sound)
{
  const gint64 now = g_get_monotonic_time ();

  g_return_if_fail (KEX_IS_SOUND_PLAYER (self));
  g_return_if_fail (sound < G_N_ELEMENTS (file_names));

  if (self->muted || now - self->last_played[sound] < MIN_GAP
      || g_thread_pool_unprocessed (self->worker) > MAX_WAITING)
    return;

  self->last_played[sound] = now;
  g_thread_pool_push (self->worker, (gpointer) file_names[sound], NULL);
}
