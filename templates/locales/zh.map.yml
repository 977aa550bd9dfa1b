# The text of the map, in Simplified Chinese. It is model-translated.
map:
  title: 地图
  about: 每个点是一篇论文，相似的论文彼此靠近。放大可看到更细的名称。连线从选中的论文通向它的相关论文。
  no_script: 地图需要 JavaScript。
  picture: 论文地图。方向键用于移动，加号和减号用于缩放。本页也列出了地图的各个区域。
  failed: 无法显示地图
  paper_failed: 无法显示这篇论文
  paper_gone: 这篇论文不在地图上。
  chosen_paper: 选中的论文
  zoom_in: 放大
  zoom_out: 缩小
  whole: 显示整张地图
  select: 圈选
  select_hint: 圈出一些论文即可列出它们。也可以按住 Shift 键拖动。
  outline: 圈选的区域
  legend: 颜色
  colour_by: 着色依据
  by:
    area: 领域
    category: 分类
    topic: 主题
  other: 其他
  regions: 区域
  no_regions: 这张地图上没有共同点足以命名的区域。
  within: '{name}中的区域'
  papers: 论文
  lit:
    other: '{total} 篇论文中的 {count} 篇'
  nothing_listed: 搜索、筛选、选择区域或圈出一些论文后，它们会列在这里。
  star_all:
    other: 为全部 {count} 篇加星标
  starred:
    other: 已为 {count} 篇论文新加星标。
  undo: 撤销
  undone: 已取消这些星标。
