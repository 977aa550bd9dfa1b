import os

from mkdocs.structure import files

from generator.engines.mkdocs.file_scan import passing_over


def test_mkdocs_finds_all_but_the_files_passed_over_and_afterwards_all(tmp_path):
    paths = {"a.md", "b.md", "papers/a.md", "papers/b.md", "papers/deeper/a.md"}
    for path in paths:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).touch()
    config = {"docs_dir": str(tmp_path), "site_dir": "site", "use_directory_urls": False}
    with passing_over({"b.md", "papers/a.md"}):
        assert set(files.get_files(config).src_uris) == paths - {"b.md", "papers/a.md"}
    assert set(files.get_files(config).src_uris) == paths
    assert files.os is os
