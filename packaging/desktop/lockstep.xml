<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A review is JSON or a zip, so only its name tells it. -->
  <mime-type type="application/x-lockstep-review">
    <comment>Lockstep review</comment>
    <comment xml:lang="zh_CN">Lockstep 评审</comment>
    <icon name="lockstep"/>
    <glob pattern="*.lockstep"/>
  </mime-type>
</mime-info>
