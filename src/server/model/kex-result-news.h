#pragma once

#include "server/model/kex-model.h"

/* What the party's chat says about results and tournaments. */

/* `number` is what people call the table. */
void kex_result_news_tell_winner (KexModel *model, const KexModelResult *result, guint number);
/* For the guests that cannot show a tournament: what is next, and where they stand. */
void kex_result_news_tell_break (KexModel *model);
void kex_result_news_tell_podium (KexModel *model);
