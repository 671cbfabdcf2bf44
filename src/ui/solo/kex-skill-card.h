#pragma once

#include "library/progress/kex-skill.h"

#include <adwaita.h>

/* The player's rating, levels and record against friends in one game, as they were when it was
 * made. A level's button plays it. */
#define KEX_TYPE_SKILL_CARD (kex_skill_card_get_type ())
G_DECLARE_FINAL_TYPE (KexSkillCard, kex_skill_card, KEX, SKILL_CARD, AdwBin)

GtkWidget *kex_skill_card_new (const KexSkill *skill, KexLevel present_level);
