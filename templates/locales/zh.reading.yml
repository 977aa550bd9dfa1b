# Model-translated.
shortcuts:
  main_paper: 从相关论文回到本页的论文

storage:
  no_list: 无法显示你的清单

restore:
  heading: 恢复 {file}
  other_site: 此备份来自另一个网站“{name}”，地址为 {address}
  other_address: 此备份来自另一个网站，或本站的另一个地址：{address}
  unfamiliar: 此备份可能来自另一个网站，因为其中大部分论文不在本站。
  will_add: 将为 {count} 篇论文添加内容，不会删除任何内容。
  nothing_new: 你的清单已包含此备份中的全部内容。
  absent: 备份中有 {count} 篇论文不在本站。
  unchecked: 无法确认本站是否有这些论文。
  left_out: 已略去由本站更新版本保存的 {count} 篇论文。
  more: 另有 {count} 篇论文
  star: 星标
  read_mark: 已读标记
  note: 笔记
  add: 加入我的清单
  full: 此浏览器的存储空间已满
  not_kept: '{file} 中的 {count} 篇论文仅在离开本页前显示，因为此浏览器禁止存储数据。'
  undo: 撤销
  undone: 已撤销 {file} 添加的内容。
