#include "ui/solo/kex-solo-actions.h"

#include "games/kex-games.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-intent.h"
#include "ui/model/kex-plans.h"
#include "ui/solo/kex-progress-page.h"
#include "ui/solo/kex-puzzle-page.h"
#include "ui/solo/kex-puzzles-page.h"

typedef void (*GameFunc) (KexSoloActions *self, const KexGame *game);

struct _KexSoloActions
{
  GSimpleActionGroup parent_instance;

  KexProfile *profile;
  GameFunc waiting; /* for the progress to be read */
  const KexGame *waiting_game;
};

G_DEFINE_FINAL_TYPE (KexSoloActions, kex_solo_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static guint page_signal;

static KexProgress *
get_progress (KexSoloActions *self)
{
  return kex_progress_get_for_profile (self->profile);
}

static void
on_loaded (KexSoloActions *self)
{
  g_signal_handlers_disconnect_by_data (get_progress (self), self);
  self->waiting (self, self->waiting_game);
}

/* A click can come before the disk has answered. Only the last one then counts. */
static void
call_when_loaded (KexSoloActions *self, GameFunc func, const KexGame *game)
{
  if (kex_progress_is_loaded (get_progress (self)))
    {
      func (self, game);
      return;
    }

  self->waiting = func;
  self->waiting_game = game;
  g_signal_connect_object (get_progress (self), "changed", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
}

static void
play_against (KexSoloActions *self, const KexSetup *setup, KexLevel level)
{
  KexPlan plan;

  kex_plans_quick (setup->game, level, &plan);
  kex_plans_change_setup (&plan, setup, level);
  kex_intent_emit (kex_intent_new_play (&plan), self);
}

static void
play_suited (KexSoloActions *self, const KexGame *game)
{
  KexLevel level = kex_progress_get_skill (get_progress (self), game)->level;
  KexSetup setup;

  kex_plans_get_chosen_level (kex_settings_get_default (), game, &level);
  kex_setup_init (&setup, game, NULL, 0, NULL);
  play_against (self, &setup, level);
}

void
kex_solo_actions_play (KexSoloActions *self, const KexGame *game)
{
  g_return_if_fail (KEX_IS_SOLO_ACTIONS (self) && game != NULL);

  call_when_loaded (self, play_suited, game);
}

static gboolean
find_setup (const char *id, const char *variant, guint seats, KexSetup *setup)
{
  const KexGame *game = kex_games_find (id);

  return game != NULL && kex_setup_init (setup, game, variant, seats, NULL);
}

static void
play_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *id, *variant;
  KexSetup setup;
  guint number;

  g_variant_get (parameter, "(&s&su)", &id, &variant, &number);
  if (find_setup (id, variant, 2, &setup) && number >= 1 && number <= KEX_N_LEVELS)
    play_against (self, &setup, number - 1);
}

static void
play_meltdown (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *id, *variant;
  KexSetup setup;

  g_variant_get (parameter, "(&s&s)", &id, &variant);
  if (find_setup (id, variant, 1, &setup))
    play_against (self, &setup, KEX_LEVEL_1);
}

static void
show_page (KexSoloActions *self, GtkWidget *page)
{
  g_signal_emit (self, page_signal, 0, page);
}

/* Without a game, the daily one. */
static void
show_puzzle (KexSoloActions *self, const KexGame *game)
{
  show_page (self, game != NULL ? kex_puzzle_page_new (get_progress (self), game)
                                : kex_puzzle_page_new_daily (get_progress (self)));
}

static void
solve (GSimpleAction *action, GVariant *id, gpointer self)
{
  call_when_loaded (self, show_puzzle,
                    id != NULL ? kex_games_find (g_variant_get_string (id, NULL)) : NULL);
}

static void
show_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page (self, kex_puzzles_page_new (KEX_SOLO_ACTIONS (self)->profile));
}

static void
show_progress (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page (self, kex_progress_page_new (get_progress (self)));
}

static void
kex_solo_actions_dispose (GObject *object)
{
  g_clear_object (&KEX_SOLO_ACTIONS (object)->profile);

  G_OBJECT_CLASS (kex_solo_actions_parent_class)->dispose (object);
}

static void
kex_solo_actions_class_init (KexSoloActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_solo_actions_dispose;

  kex_intent_install_signal (KEX_TYPE_SOLO_ACTIONS);
  /* A pointer, since the page is still floating. */
  page_signal = g_signal_new ("page", KEX_TYPE_SOLO_ACTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
kex_solo_actions_init (KexSoloActions *self)
{
  static const GActionEntry entries[] = {
    { "daily", solve },
    { "run", solve, "s" },
    { "puzzles", show_puzzles },
    { "progress", show_progress },
    { "meltdown", play_meltdown, "(ss)" },
    { "play-level", play_level, "(ssu)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

KexSoloActions *
kex_solo_actions_new (KexProfile *profile)
{
  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  KexSoloActions *self = g_object_new (KEX_TYPE_SOLO_ACTIONS, NULL);

  self->profile = g_object_ref (profile);
  return self;
}
