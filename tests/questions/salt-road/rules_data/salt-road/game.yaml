format: 1
title: The Salt Road
