# Model-translated.
menu:
  open: 菜单
  more: 更多
  all_pages: 全部页面
  drawer: 页面与目录

embedded:
  empty: 这里还没有论文。
