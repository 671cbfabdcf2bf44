#pragma once

#include "ui/table/kex-table-view.h"

/* The action "threats", whose state shows on the view's board what is under threat. It is enabled
 * wherever hints are allowed, and counts as help. */
GAction *kex_threat_aid_new (KexTableView *view);
