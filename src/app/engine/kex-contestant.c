#include "app/engine/kex-contestant.h"

#include "app/engine/kex-command.h"
#include "app/engine/kex-ugi-program.h"
#include "app/engine/kex-ugi-settings.h"

#include <glib/gi18n.h>

struct KexContestant
{
  char *name;
  KexBudget budget;
  KexUgiProgram *program; /* NULL for a level */
};

static gboolean
blame (const KexContestant *self, GError **error)
{
  g_prefix_error (error, "%s: ", self->name);
  return FALSE;
}

static void
set_number (KexUgiProgram *program, const char *name, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  kex_ugi_program_set_option (program, name, text);
}

static gboolean
start_program (KexContestant *self, const KexSetup *setup, GError **error)
{
  if (setup->seats != 2)
    return kex_command_refuse (error, _ ("This is no level, and UGI is for two seats"));

  self->program = kex_ugi_program_new (self->name, error);
  if (self->program == NULL)
    return FALSE;

  kex_ugi_program_set_option (self->program, "Game", setup->game->id);
  kex_ugi_program_set_option (self->program, setup->game->variant_tag, setup->variant);
  kex_ugi_program_set_option (self->program, "CpuTime", self->budget.cpu_time ? "true" : "false");
  set_number (self->program, "Threads", self->budget.threads);
  return TRUE;
}

static gboolean
apply_settings (KexContestant *self, const char *text, GError **error)
{
  static const char *const limit_names[] = { "depth", "nodes", "movetime", NULL };
  g_auto (GStrv) settings = g_strsplit (text, ",", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) limits = NULL;

  for (char **each = settings; *each != NULL; each++)
    {
      g_auto (GStrv) pair = g_strsplit (*each, "=", 2);

      if (g_strv_length (pair) != 2)
        return kex_command_refuse (error, _ ("Expected: %s"), "@NAME=VALUE,…");
      if (g_strv_contains (limit_names, pair[0]))
        g_strv_builder_addv (builder, (const char **) pair);
      else if (self->program != NULL && kex_ugi_program_has_option (self->program, pair[0]))
        kex_ugi_program_set_option (self->program, pair[0], pair[1]);
      else
        return kex_command_refuse (error, _ ("There is no option “%s”"), pair[0]);
    }

  limits = g_strv_builder_end (builder);
  return limits[0] == NULL || kex_ugi_parse_limits (limits, 1, &self->budget, error);
}

KexContestant *
kex_contestant_new (const char *text, const KexSetup *setup, const KexBudget *budget,
                    GError **error)
{
  g_autoptr (KexContestant) self = g_new0 (KexContestant, 1);
  const char *at = strrchr (text, '@');

  if (at != NULL && strchr (at, '=') == NULL)
    at = NULL;

  self->name = at != NULL ? g_strndup (text, at - text) : g_strdup (text);
  self->budget = *budget;
  if ((kex_ladder_parse (setup->game->ladder, self->name, &self->budget.level)
       || start_program (self, setup, error))
      && (at == NULL || apply_settings (self, at + 1, error)))
    return g_steal_pointer (&self);

  blame (self, error);
  return NULL;
}

void
kex_contestant_free (KexContestant *self)
{
  g_clear_pointer (&self->program, kex_ugi_program_free);
  g_free (self->name);
  g_free (self);
}

gboolean
kex_contestant_begin_match (KexContestant *self, guint32 seed, GError **error)
{
  self->budget.seed = seed;
  if (self->program == NULL)
    return TRUE;

  set_number (self->program, "Seed", seed & G_MAXINT32);
  return kex_ugi_program_begin_match (self->program, error) || blame (self, error);
}

gboolean
kex_contestant_choose (KexContestant *self, const KexMatch *match, KexMove *move, GError **error)
{
  if (self->program != NULL)
    return kex_ugi_program_choose (self->program, match, &self->budget, move, error)
           || blame (self, error);

  self->budget.seed++;
  *move = kex_bot_think (&(KexQuestion){ match, self->budget }).move;
  return TRUE;
}
