# `qwarc chat` is tested in tmux, and `setup` for a user whom only nss_wrapper knows.
TEST_PACKAGES += tmux libnss-wrapper
