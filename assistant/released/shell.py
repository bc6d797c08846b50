"""The released names outside the games that have moved."""

MOVED: dict[str, str] = {
    "assistant.cli.code_cache": "assistant.released.retired.start_up",
    "assistant.cli.quick_enums": "assistant.released.retired.start_up",
    "assistant.core.mend.names:Group": "assistant.released.retired.names:Group",
    "assistant.core.mend.respelling": "assistant.released.retired.respelling",
    "assistant.store.folders:cache_folder": "assistant.released.retired.start_up",
    "assistant.ui.backing_up:Keeper": "assistant.ui.backing_up:AutoBackup",
    "assistant.ui.backing_up:keeper_of": "assistant.ui.backing_up:auto_backup_of",
    "assistant.ui.home.tending": "assistant.ui.home.table_actions",
    "assistant.ui.kit.errand": "assistant.ui.kit.sliced_work",
    "assistant.ui.kit.errand:Errand": "assistant.ui.kit.sliced_work:SlicedWork",
    "assistant.ui.kit.picture:paint_kept": "assistant.ui.kit.picture:paint_cached",
}
