/* The one test that every rule sheet must pass, be it compiled or made at run time. */
#ifndef FK_CATALOG_SHEET_CHECK_H
#define FK_CATALOG_SHEET_CHECK_H

#include "kernel/rules.h"

/* False, with the cause, where the sheet contradicts itself or asks more than its kernel can do. */
bool fk_check_sheet(const struct rules *rules, bool is_compiled, struct fk_error *error);

#endif
